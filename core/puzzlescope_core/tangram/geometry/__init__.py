"""Regions, exact at 45° or in floats at any angle."""
