"""A text editor that runs horizontally or vertically, and lays out only what is in view."""
