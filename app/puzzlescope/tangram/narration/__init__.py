"""What explains a search: its code, its stack of choices, and questions about it."""
