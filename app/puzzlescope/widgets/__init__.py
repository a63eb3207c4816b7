"""Small widgets that both tabs are built from."""
