-- name: load_value_terms
SELECT path, start, tsvector_to_array(terms) AS terms FROM citebox.search_terms
WHERE case_id = %(case_id)s AND path IS NOT NULL

-- name: set_value_terms
WITH dropped AS (DELETE FROM citebox.search_terms WHERE case_id = %(case_id)s AND path = ANY(%(paths)s)),
     counted AS (UPDATE citebox.cases SET revision = revision + 1 WHERE id = %(case_id)s)
INSERT INTO citebox.search_terms (case_id, path, start, terms)
SELECT %(case_id)s, path, start, array_to_tsvector(terms)
FROM json_to_recordset(%(rows)s) AS added (path text, start integer, terms text[])

-- name: drop_text_terms
WITH marked AS (UPDATE citebox.cases SET unindexed = false WHERE id = %(case_id)s AND unindexed)
DELETE FROM citebox.search_terms WHERE case_id = %(case_id)s AND path IS NULL

-- name: add_text_terms
INSERT INTO citebox.search_terms (case_id, reading_id, page, start, terms)
VALUES (%(case_id)s, %(reading_id)s, %(page)s, %(start)s, array_to_tsvector(%(terms)b::text[]))
