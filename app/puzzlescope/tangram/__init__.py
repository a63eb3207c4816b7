"""The tangram tab."""
