"""Trains the reading models, the encoder and the models of answers."""
