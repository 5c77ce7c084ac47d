"""Gold data of any stage."""
