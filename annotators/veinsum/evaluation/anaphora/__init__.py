"""Measures coreference chains against a corpus."""
