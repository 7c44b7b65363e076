"""Builds, evaluates and times the bundled checkpoints."""
