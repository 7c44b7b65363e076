"""Chinese: MCSSpell and a few rules."""
