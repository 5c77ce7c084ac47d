figures-coherence:
  about: Dangling pronouns, broken sentences and wrong replacements in summaries of GUM (needs the extra 'benchmark')
  needs: [gum]
  run: |
    for system in summarize fast lead 'sumy LexRank'; do
      echo "$system"; python -m recipes.coherence $CORPORA/gold/en-gum-dev.jsonl.xz "$system"
    done
