"""Fits the citation models, and builds the tables that they use."""
