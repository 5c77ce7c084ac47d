"""The default clause segmenter."""
