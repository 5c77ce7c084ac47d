name: preprocess
description: Paragraphs, language, sentences, tokens, UD syntax, names and noun phrases.
steps:
  - annotator: paragraphs
  - annotator: language
  - annotator: syntax
  - annotator: noun-phrases
