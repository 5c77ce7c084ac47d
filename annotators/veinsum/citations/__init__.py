"""Summaries of a paper from what cites it (RALI, CL-SciSumm 2016)."""
