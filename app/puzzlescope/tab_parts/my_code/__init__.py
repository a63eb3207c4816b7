"""My code: the editor, and the views of what a learner's program did when it was run."""
