"""Cases as spreadsheets and JSON Lines, and their documents as highlighted PDFs. It is given what may be shown."""
