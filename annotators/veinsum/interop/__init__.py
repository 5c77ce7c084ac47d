"""Other type systems, and Java UIMA."""
