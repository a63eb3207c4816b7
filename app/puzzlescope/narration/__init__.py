"""What explains a step, on screen and in print: its code, its stack, and questions about it."""
