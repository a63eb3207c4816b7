"""From a user's file to an exact figure."""
