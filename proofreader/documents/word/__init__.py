"""Word files. `package` opens the archive, `reading` finds its text, `changes` compares, `writing` edits the XML."""
