"""Shapes read from images, for text that was typed to look right in one font."""
