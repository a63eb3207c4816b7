"""Watch mode: the search, with the panels that explain it."""
