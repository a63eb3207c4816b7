"""The commands for the Tower of Hanoi."""
