-- name: load_learning
-- This version's, or else another's, by which the caller can tell that the form has changed.
SELECT data::text FROM citebox.learnings WHERE form = %(form)s AND model = %(model)s
ORDER BY fingerprint = %(fingerprint)s DESC LIMIT 1

-- name: load_trials
SELECT trials::text FROM citebox.learnings WHERE form = %(form)s AND fingerprint = %(fingerprint)s AND model = ''

-- name: lock_learning
SELECT pg_advisory_xact_lock(hashtext('learning'), hashtext(%(form)s))

-- name: list_learned_documents
SELECT DISTINCT unnest(documents) AS id FROM citebox.learnings
WHERE form = %(form)s AND fingerprint = coalesce(%(fingerprint)s, fingerprint)

-- name: save_learning
INSERT INTO citebox.learnings (form, fingerprint, model, documents, data, trials)
VALUES (%(form)s, %(fingerprint)s, %(model)s, %(documents)s, %(data)s::json, %(trials)s::json)
ON CONFLICT (form, fingerprint, model)
DO UPDATE SET (documents, data, trials) = (excluded.documents, excluded.data, excluded.trials)

-- name: load_lessons
SELECT key, label::text FROM citebox.lessons WHERE form = %(form)s ORDER BY key

-- name: load_lesson_files
SELECT key, name, documents.*
FROM citebox.lesson_documents AS listed
JOIN citebox.documents ON (documents.id, documents.kind) = (listed.document_id, listed.kind)
WHERE form = %(form)s
ORDER BY key, position

-- name: save_lesson
INSERT INTO citebox.lessons (form, key, label) VALUES (%(form)s, %(key)s, %(label)s::json)
ON CONFLICT (form, key) DO UPDATE SET label = excluded.label

-- name: add_lesson_document
INSERT INTO citebox.lesson_documents (form, key, position, name, document_id, kind)
VALUES (%(form)s, %(key)s, %(position)s, %(name)s, %(id)s, %(kind)s)
ON CONFLICT DO NOTHING

-- name: list_decided_cases
SELECT cases.id, cases.name, NOT open AS closed FROM citebox.cases JOIN citebox.runs ON runs.id = cases.run_id
WHERE runs.form = %(form)s AND EXISTS (SELECT FROM citebox.decisions WHERE case_id = cases.id)
ORDER BY cases.id

-- name: count_closed_cases
SELECT count(*) FROM citebox.cases JOIN citebox.runs ON runs.id = cases.run_id WHERE runs.form = %(form)s AND NOT open

-- name: forget_learnings
DELETE FROM citebox.learnings WHERE form = %(form)s AND fingerprint IS DISTINCT FROM %(keep)s RETURNING model

-- name: has_learning
SELECT FROM citebox.learnings WHERE form = %(form)s LIMIT 1

-- name: forget_lessons
WITH gone AS (DELETE FROM citebox.lessons WHERE form = %(form)s RETURNING key)
SELECT key, document_id FROM gone JOIN citebox.lesson_documents USING (key) WHERE form = %(form)s

-- name: list_untaught_documents
SELECT id FROM unnest(%(ids)s::text[]) AS id
WHERE NOT EXISTS (SELECT FROM citebox.lesson_documents WHERE document_id = id)
