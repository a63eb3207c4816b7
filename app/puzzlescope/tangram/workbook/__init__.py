"""Pages of figures to print, and the dialog in which they are chosen."""
