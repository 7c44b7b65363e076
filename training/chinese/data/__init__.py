"""From text and sentence pairs to shards, and from shards to batches with errors in them."""
