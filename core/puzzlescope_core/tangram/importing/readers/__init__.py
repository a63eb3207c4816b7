"""From a file to the shapes that may be figures."""
