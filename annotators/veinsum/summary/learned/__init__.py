"""The default summariser."""
