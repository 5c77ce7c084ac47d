"""Training and calibration of the discourse parser."""
