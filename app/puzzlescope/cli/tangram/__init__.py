"""The commands for the tangram."""
