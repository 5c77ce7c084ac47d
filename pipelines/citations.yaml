name: citations
description: What a paper is cited for, and its summary, by the methods that measure best.
steps:
  - annotator: cited-spans
  - annotator: facets
  - annotator: citation-summary
