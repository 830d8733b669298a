-- name: list_example_sources
-- Until both reviewers of a dual review have handed in, nobody may learn their answers.
SELECT 'review ' || cases.id AS key, cases.id AS case_id, cases.name, NULL AS lesson,
       cases.run_id || ' ' || latest.id AS state
FROM citebox.cases
JOIN citebox.runs ON runs.id = cases.run_id,
LATERAL (SELECT max(id) AS id FROM citebox.decisions WHERE case_id = cases.id) AS latest
WHERE runs.form = %(form)s AND stage <> 'answering' AND latest.id IS NOT NULL
UNION ALL
SELECT 'label ' || md5(form) || key, NULL, NULL, key, md5(label::text) FROM citebox.lessons WHERE form = %(form)s
ORDER BY case_id DESC NULLS LAST, lesson

-- name: load_example_sets
SELECT id, source, stamp, examples FROM citebox.example_sets WHERE source = ANY(%(sources)s)

-- name: save_example_set
INSERT INTO citebox.example_sets (source, form, case_id, lesson, stamp, examples)
SELECT %(key)s::text, %(form)s::text, %(case_id)s::bigint, %(lesson)s::text, %(stamp)s::text, %(examples)s::json
WHERE EXISTS (SELECT FROM citebox.cases WHERE id = %(case_id)s::bigint)
    OR EXISTS (SELECT FROM citebox.lessons WHERE form = %(form)s::text AND key = %(lesson)s::text)
ON CONFLICT (source) DO UPDATE SET (form, stamp, examples) = (excluded.form, excluded.stamp, excluded.examples)
RETURNING id

-- name: drop_other_vectors
DELETE FROM citebox.example_vectors WHERE set_id = %(set_id)s AND passage <> ALL(%(passages)s::text[])

-- name: load_example_lesson
SELECT label::text, name, documents.*
FROM citebox.lessons
JOIN citebox.lesson_documents AS listed USING (form, key)
JOIN citebox.documents ON (documents.id, documents.kind) = (listed.document_id, listed.kind)
WHERE form = %(form)s AND key = %(key)s
ORDER BY position

-- name: list_documents_of_case
SELECT DISTINCT document_id
FROM citebox.cases JOIN citebox.runs ON runs.case_id = cases.id JOIN citebox.run_documents AS listed ON listed.run_id = runs.id
WHERE cases.name = %(name)s

-- name: load_vectors
SELECT set_id, passage, vector FROM citebox.example_vectors
JOIN unnest(%(sets)s::bigint[], %(passages)s::text[]) AS wanted (set_id, passage) USING (set_id, passage)
WHERE model = %(model)s

-- name: forget_vectors
DELETE FROM citebox.example_vectors WHERE model = %(model)s

-- name: save_vector
-- A decision may take the set away at any moment.
INSERT INTO citebox.example_vectors (set_id, passage, model, vector)
SELECT id, %(passage)s::text, %(model)s::text, %(vector)b::bytea FROM citebox.example_sets WHERE id = %(set_id)s FOR KEY SHARE
ON CONFLICT (set_id, passage) DO UPDATE SET (model, vector) = (excluded.model, excluded.vector)
