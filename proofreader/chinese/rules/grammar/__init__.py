"""Faults of grammar (病句) that a fixed pattern shows, and measure words."""
