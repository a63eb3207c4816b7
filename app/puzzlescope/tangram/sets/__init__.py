"""Making, saving, renaming and deleting the user's own sets of pieces."""
