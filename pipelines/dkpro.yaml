name: dkpro
description: Summarises a DKPro Core or INCEpTION CAS on its own layers, and adds the others in DKPro's types.
steps:
  - annotator: from-dkpro
    params: {layers: [paragraphs, sentences, tokens, names]}
  - annotator: paragraphs
  - annotator: language
  - annotator: syntax
  # The heads of their phrases come from the parse, which may be ours.
  - annotator: from-dkpro
    name: from-dkpro-discourse
    params: {layers: [noun_phrases, chains, tree]}
  - annotator: noun-phrases
  - annotator: anaphora
  - annotator: clauses
  - annotator: discourse
  - annotator: summary
  - annotator: to-dkpro
