"""Rules about words: their script and form, consistency, English, places, measure words and faulty patterns."""
