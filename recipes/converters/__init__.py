"""From a corpus's own files to ours. A converter takes paths, and yields each sentence or document."""
