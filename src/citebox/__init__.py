"""Evidence-first document extraction."""
