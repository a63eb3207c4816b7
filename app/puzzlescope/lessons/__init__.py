"""Taking and making lessons. It knows no puzzle: the tabs restore states and mark tasks."""
