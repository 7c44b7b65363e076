"""Front ends for other programs' editors: LanguageTool's HTTP API, and the Language Server Protocol."""
