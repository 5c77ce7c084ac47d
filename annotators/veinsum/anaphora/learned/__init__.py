"""The default method of resolving anaphora."""
