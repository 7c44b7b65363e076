"""MCSSpell, one file a part. Start at `mcsspell`."""
