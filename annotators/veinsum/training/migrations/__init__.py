"""`veinsum migrate`: brings the models of an earlier release into today's format."""
