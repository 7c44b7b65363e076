"""Text as the checks read it: scripts, masked markup, sentences and edits."""
