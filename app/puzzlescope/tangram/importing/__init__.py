"""Bringing in figures from pictures and outlines."""
