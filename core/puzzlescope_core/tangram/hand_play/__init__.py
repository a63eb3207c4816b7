"""Laying pieces by hand: snapping, overlaps, winning, and advice from the solver."""
