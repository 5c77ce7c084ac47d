name-lists:
  about: The first and family names by which anaphora knows people
  needs: [faker]
  run: python -m recipes.name_lists $RESOURCES
