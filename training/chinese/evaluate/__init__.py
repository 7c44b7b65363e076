"""Scores on dev and test, and the calibration that is fitted to dev."""
