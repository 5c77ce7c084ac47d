"""Metrics, one module a stage."""
