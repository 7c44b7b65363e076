"""LanguageTool's HTTP API. `listener` speaks HTTP, `request` reads a check's parameters, and `response` answers it."""
