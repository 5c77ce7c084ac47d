"""The report: one HTML page with a text, its summaries and their reasons. `workbench` serves it."""
