"""Finding a quote in the documents, through the typos of OCR and of models."""
