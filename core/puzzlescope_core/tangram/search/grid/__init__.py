"""Listing and counting the layouts of polyominoes, whose pieces are sets of cells."""
