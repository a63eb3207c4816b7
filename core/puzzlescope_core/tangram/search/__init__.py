"""The searches: narrated step by step, or enumerating at full speed."""
