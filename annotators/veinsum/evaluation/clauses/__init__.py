"""Gold clauses, and the two metrics of D5.1 3.2.5."""
