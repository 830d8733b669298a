"""Exports cases as spreadsheets and JSON Lines, and their documents as highlighted PDFs. Callers check permissions."""
