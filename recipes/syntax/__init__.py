"""Harmonises and labels the corpora of the bundled syntax models."""
