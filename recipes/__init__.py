"""Rebuilds the bundled models and measures the published figures. See README.md."""
