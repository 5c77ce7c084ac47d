name: atlas
description: The methods of ATLAS D5.1, from end to end.
steps:
  - pipeline: preprocess
  - annotator: anaphora
    params: {method: atlas}
  - annotator: clauses
    params: {method: atlas}
  - annotator: discourse
    params: {method: atlas}
  - annotator: summary
    params: {method: atlas}
