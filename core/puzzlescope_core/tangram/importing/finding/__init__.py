"""From a page to the figures on it, on the picture's own evidence."""
