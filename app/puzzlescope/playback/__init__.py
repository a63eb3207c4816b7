"""One solver thread, one player and one transport bar, for both puzzles."""
