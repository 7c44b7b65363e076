"""Text and sentence pairs, and the errors that are put into them."""
