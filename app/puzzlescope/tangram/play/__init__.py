"""Try and Create modes: laying the pieces by hand."""
