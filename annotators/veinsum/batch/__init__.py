"""Running a pipeline over a corpus."""
