"""What a text's grammar and layout say: its pieces, what they need, and what is no prose."""
