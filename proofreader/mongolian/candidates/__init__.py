"""What each word could be, whatever its neighbours: spellings of its shape, and known words a stroke away."""
