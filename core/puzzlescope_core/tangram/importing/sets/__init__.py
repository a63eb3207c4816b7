"""Sets of pieces from drawings, and figures for any set."""
