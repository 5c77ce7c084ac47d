"""Training and calibration of the clause segmenters (D5.1 3.2.3 and 3.2.6)."""
