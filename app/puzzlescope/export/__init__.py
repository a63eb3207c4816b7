"""Pictures, sheets and films, drawn by the painters that draw the screen."""
