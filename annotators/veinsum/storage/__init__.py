"""Bytes on disk: decoding text, parsing XML, and writing a file whole."""
