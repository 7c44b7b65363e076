"""From scored columns to suspected errors, and how far to believe them."""
