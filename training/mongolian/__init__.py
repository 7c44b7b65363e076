"""Builds, trains and measures everything in models/mongolian."""
