"""Numbers, dates, units and numbering, after GB/T 15835 and GB 3100."""
