figures-coherence:
  about: Dangling pronouns, broken sentences and wrong replacements in summaries of GUM
  needs: [gum]
  run: python -m recipes.coherence $CORPORA/gold/en-gum-dev.jsonl.xz
