"""The two ways to carry out an order: confined in WebAssembly, or with the user's own rights."""
