"""From loose pieces to an exact figure."""
