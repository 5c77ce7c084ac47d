"""Formats that hold a text with its annotations."""
