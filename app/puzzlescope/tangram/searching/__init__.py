"""A search as the player sees it, and what is kept of the steps played."""
