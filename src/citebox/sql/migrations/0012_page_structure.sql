-- A page's tables and marks, packed by citebox.db.page_structure. Null where it has none, or was read before they were.
ALTER TABLE citebox.pages ADD COLUMN structure bytea;
ALTER TABLE citebox.pages ALTER structure SET STORAGE EXTERNAL;
