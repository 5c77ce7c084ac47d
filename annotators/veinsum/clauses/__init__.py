"""Clause segmentation (D5.1 3.2)."""
