"""The Language Server Protocol. `server` handles its messages, and `session` keeps the open documents checked."""
