"""Trains the anaphora ranker, and calibrates the scores of the rules."""
