"""What both tabs are made of."""
