"""A whole class's work: finding each learner's in a folder or a zip, marking it again, and CSV."""
