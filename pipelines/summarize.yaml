name: summarize
description: The default summary, by the methods that measure best.
steps:
  - pipeline: discourse
  - annotator: summary
