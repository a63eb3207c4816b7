"""Known answers and independent checks, shared by the tests."""
