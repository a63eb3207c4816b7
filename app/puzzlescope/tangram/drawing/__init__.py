"""Painters of pieces, figures and moments of a search."""
