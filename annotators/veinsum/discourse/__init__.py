"""Discourse parsing (D5.1 3.3)."""
