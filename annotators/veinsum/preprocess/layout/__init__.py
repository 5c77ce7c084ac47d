"""Paragraphs and their kinds."""
