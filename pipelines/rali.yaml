name: rali
description: RALI's system for CL-SciSumm 2016, from end to end.
steps:
  - annotator: syntax
    name: paper-syntax
  - annotator: syntax
    name: citance-syntax
    params: {view: citances}
  - annotator: facets
    params: {method: rali}
  - annotator: cited-spans
    params: {method: rali}
  - annotator: citation-summary
    params: {method: rali}
