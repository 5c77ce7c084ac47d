"""The incremental parser of ATLAS D5.1."""
