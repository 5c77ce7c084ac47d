"""Formats that people write and read."""
