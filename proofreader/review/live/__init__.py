"""Live checking: the engine's side, the editor's side, and what they say to each other."""
