"""The files of a citation topic."""
