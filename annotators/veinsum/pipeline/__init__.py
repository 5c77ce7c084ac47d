"""The annotator contract, pipeline files, and the resources that several stages read."""
