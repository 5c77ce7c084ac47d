"""The default discourse parser."""
