"""The syntax model: tokens, sentences, tags, lemmas, dependencies and names."""
