"""The lexicon and the tables that go with it."""
