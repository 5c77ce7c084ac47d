name: clauses
description: Preprocessing, then clauses and their markers.
steps:
  - pipeline: preprocess
  - annotator: clauses
