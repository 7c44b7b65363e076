"""The lists and trees that the panels show, and their rows."""
