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

-- name: list_unindexed_cases
SELECT id FROM citebox.cases WHERE unindexed ORDER BY id DESC

-- name: find_sections
-- The text is read last, for the few sections that are shown.
SELECT best.case_id, best.words, document_id AS document, best.name, page, start,
       (SELECT definition ->> 'locale' FROM citebox.runs JOIN citebox.forms ON forms.id = form_id WHERE runs.id = best.run_id)
           AS locale,
       (SELECT text FROM citebox.pages WHERE (reading_id, number) = (best.reading_id, page)) AS text
FROM (
    SELECT matched.*, had.run_id, had.document_id, had.name,
           row_number() OVER (PARTITION BY case_id ORDER BY words DESC, had.position, page, start) AS place
    FROM (
        SELECT case_id, reading_id, page, start,
               (SELECT count(*) FROM json_array_elements_text(%(queries)s) AS query WHERE terms @@ query::tsquery) AS words
        FROM citebox.search_terms WHERE case_id = ANY(%(case_ids)s::bigint[]) AND path IS NULL
        OFFSET 0
    ) AS matched, LATERAL (
        SELECT run_id, document_id, run_documents.name, position FROM citebox.cases JOIN citebox.run_documents USING (run_id)
        WHERE cases.id = matched.case_id AND reading_id = matched.reading_id ORDER BY position LIMIT 1
    ) AS had
    WHERE words > 0
) AS best
WHERE place <= %(most)s ORDER BY case_id, place

-- name: find_matching_values
-- For each case, the value that has the most of the words.
SELECT DISTINCT ON (cases.id) cases.id AS case_id, form_id, field AS name, column_name, jsonb_build_array(value) AS values, 1 AS total,
       cells.status, fields.needs_review, fields.reasons, fields.review, cells.reasons @> '[{"code": "presumed"}]' AS is_presumed
FROM (
    SELECT case_id, path,
           (SELECT count(*) FROM json_array_elements_text(%(queries)s) AS query WHERE terms @@ query::tsquery) AS words
    FROM citebox.search_terms WHERE case_id = ANY(%(case_ids)s::bigint[]) AND path IS NOT NULL
    OFFSET 0
) AS matched
JOIN citebox.cases ON cases.id = matched.case_id AND stage <> 'answering'
JOIN citebox.runs ON runs.id = cases.run_id
JOIN citebox.cells ON (cells.run_id, cells.path) = (cases.run_id, matched.path)
JOIN citebox.fields ON (fields.run_id, fields.name) = (cases.run_id, cells.field)
WHERE words > 0
ORDER BY cases.id, words DESC, fields.position, row_index
