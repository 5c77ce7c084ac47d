"""UIMA's own serialisations of a whole CAS."""
