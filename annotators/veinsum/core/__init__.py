"""What every stage shares: the document, the CAS, annotators, pipelines and model files."""
