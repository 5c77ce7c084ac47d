"""Trains the models of the default summariser."""
