"""The network that spells shapes which the lexicon lacks. Only CUDA and training need torch."""
