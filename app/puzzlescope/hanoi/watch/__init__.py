"""Watch mode: the solver's moves, with the panels that explain them."""
