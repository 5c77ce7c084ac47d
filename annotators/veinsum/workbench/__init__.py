"""The report, the Markers Editor and the HTTP API."""
