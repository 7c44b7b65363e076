"""The Chinese rules. The registry takes `RULES` from every module here, at any depth."""
