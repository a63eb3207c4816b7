"""Pieces, figures and their files."""
