"""The veinsum command."""
