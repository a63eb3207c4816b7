"""Painters of the pegs, the discs and the map of positions."""
