"""The summaries of ATLAS D5.1."""
