-- The cells of a workbook that a piece of evidence quotes, such as Rents!B4. Null in other documents.
ALTER TABLE citebox.evidence_sources ADD COLUMN cell text;
