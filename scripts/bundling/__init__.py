"""Making a program that needs no Python."""
