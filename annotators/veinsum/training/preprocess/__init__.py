"""Training of the preprocessing models, and the preparation of their corpora."""
