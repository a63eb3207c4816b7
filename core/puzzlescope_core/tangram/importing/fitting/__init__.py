"""From a shape to loose pieces that cover it."""
