"""Paragraphs, language, sentences, tokens, syntax, names and noun phrases (D5.1 2)."""
