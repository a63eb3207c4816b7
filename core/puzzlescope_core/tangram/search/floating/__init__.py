"""The search's geometry for pieces of any shape, in floats and with a tolerance."""
