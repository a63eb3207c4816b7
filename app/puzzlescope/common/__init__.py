"""What everything else stands on: theme, painting, translation, settings and files."""
