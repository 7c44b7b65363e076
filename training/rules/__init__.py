"""Computes the tables of facts in models/rules."""
