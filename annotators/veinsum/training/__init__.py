"""Fitting and calibration, one module a stage."""
