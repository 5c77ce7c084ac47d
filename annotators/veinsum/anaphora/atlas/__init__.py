"""RARE, the rule engine of ATLAS D5.1."""
