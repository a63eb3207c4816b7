"""The Tower of Hanoi tab."""
