"""Laying pieces by hand."""
