"""Traditional Mongolian: find the spellings that share a word's shape, and choose among them."""
