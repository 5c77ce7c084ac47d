"""Summaries of one text (D5.1 3.4)."""
