"""What explains a solution: its code, its calls, its recurrence, and questions about it."""
