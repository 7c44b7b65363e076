"""The open documents: a tab for each, and the widget that holds them."""
