"""Exact numbers, and regions made of them."""
