"""The methods of RALI's paper."""
