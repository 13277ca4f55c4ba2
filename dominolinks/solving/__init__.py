"""Ways of solving that any kind can use."""
