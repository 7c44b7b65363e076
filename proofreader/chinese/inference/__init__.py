"""From token ids to scored columns, on a CPU or a GPU. Start at `reader`."""
