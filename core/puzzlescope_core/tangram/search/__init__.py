"""The searches, narrated or at full speed."""
