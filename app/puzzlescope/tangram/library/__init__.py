"""The built-in figures and the user's own: choosing, importing and saving them."""
