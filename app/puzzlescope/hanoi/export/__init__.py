"""A solution as a file."""
