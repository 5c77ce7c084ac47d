name: ucompare
description: Summarises a U-Compare CAS on its own layers, and adds the others in U-Compare's types.
steps:
  - annotator: from-ucompare
    params: {layers: [paragraphs, sentences, tokens, names]}
  - annotator: paragraphs
  - annotator: language
  - annotator: syntax
  # The heads of their phrases come from the parse, which may be ours.
  - annotator: from-ucompare
    name: from-ucompare-phrases
    params: {layers: [noun_phrases]}
  - annotator: noun-phrases
  - annotator: anaphora
  - annotator: clauses
  - annotator: discourse
  - annotator: summary
  - annotator: to-ucompare
