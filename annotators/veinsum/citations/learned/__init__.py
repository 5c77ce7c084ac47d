"""The default citation methods."""
