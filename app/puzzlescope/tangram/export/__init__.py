"""Searches and layouts as files."""
