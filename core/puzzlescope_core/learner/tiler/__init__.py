"""A learner's tiler, which is written against the textbook's `Space`."""
