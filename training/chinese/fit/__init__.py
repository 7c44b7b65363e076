"""From plain BERT to trained weights."""
