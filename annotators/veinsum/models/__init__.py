"""Trained models: their folders, and how they are run."""
