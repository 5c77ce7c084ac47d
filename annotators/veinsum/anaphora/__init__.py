"""Anaphora resolution (D5.1 3.1)."""
