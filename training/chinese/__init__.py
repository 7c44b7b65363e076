"""Trains MCSSpell."""
