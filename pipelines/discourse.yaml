name: discourse
description: The whole analysis, up to the discourse tree and its veins.
steps:
  - pipeline: preprocess
  - annotator: anaphora
  - annotator: clauses
  - annotator: discourse
