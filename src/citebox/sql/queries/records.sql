-- name: read_one_snapshot
SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY

-- name: find_case
SELECT id, name FROM citebox.cases WHERE name = %(name)s

-- name: lock_case_by_id
SELECT FROM citebox.cases WHERE id = %(case_id)s FOR UPDATE

-- name: load_record
SELECT runs.id, runs.result, forms.definition, cases.name, former_names[1] AS first_name
FROM citebox.cases
JOIN citebox.runs ON runs.id = cases.run_id
JOIN citebox.forms ON forms.id = runs.form_id
WHERE cases.id = %(case_id)s

-- name: load_record_documents
SELECT document_id AS id, name, kind, pages, reading_id AS reading
FROM citebox.run_documents WHERE run_id = %(run_id)s AND NOT replaced ORDER BY position

-- name: load_decisions
SELECT id, run_id AS run, who, decided AS when, action, path, value, before, answer, behind, undoes, details,
    ARRAY(SELECT document_id FROM citebox.run_documents WHERE run_id = decisions.run_id AND NOT replaced) AS had
FROM citebox.decisions WHERE case_id = %(case_id)s ORDER BY id

-- name: add_decision
INSERT INTO citebox.decisions (case_id, run_id, who, decided, action, path, value, before, answer, behind, undoes, details)
VALUES (
    %(case_id)s, %(run)s, %(who)s, %(when)s, %(action)s, %(path)s, %(value)s, %(before)s, %(answer)s, %(behind)s,
    %(undoes)s, %(details)s
)
RETURNING id

-- name: last_decided_case
SELECT case_id FROM citebox.decisions
WHERE who = %(who)s AND action NOT IN ('undo', 'release')
    AND NOT EXISTS (SELECT FROM citebox.decisions AS later WHERE later.undoes = decisions.id)
ORDER BY id DESC LIMIT 1

-- name: set_review_state
UPDATE citebox.cases SET stage = %(stage)s, seats = %(seats)s, open = waits
FROM (SELECT %(open)s OR EXISTS (SELECT FROM citebox.unsorted WHERE id = %(case_id)s) AS waits) AS state
WHERE id = %(case_id)s AND (stage, seats, open) <> (%(stage)s, %(seats)s, waits)

-- name: set_queue
WITH dropped AS (DELETE FROM citebox.queue WHERE case_id = %(case_id)s)
INSERT INTO citebox.queue SELECT * FROM json_populate_recordset(NULL::citebox.queue, %(entries)s)

-- name: set_pairs
WITH dropped AS (DELETE FROM citebox.pairs WHERE case_id = %(case_id)s)
INSERT INTO citebox.pairs
SELECT %(case_id)s, %(form)s, position, field, agreed, first, second
FROM json_populate_recordset(NULL::citebox.pairs, %(pairs)s)

-- name: find_case_document
-- Of any run, since a decision may cite a document that was replaced.
SELECT document_id AS id, name, kind, pages, reading_id AS reading
FROM citebox.runs JOIN citebox.run_documents ON run_documents.run_id = runs.id
WHERE runs.case_id = %(case_id)s AND document_id = %(document_id)s
ORDER BY runs.id DESC, position LIMIT 1

-- name: load_page
SELECT number, source, text, aspect, angle, unread, retry, figures_left, words, structure
FROM citebox.pages WHERE reading_id = %(reading_id)s AND number = %(number)s

-- name: load_page_texts
SELECT text FROM citebox.pages WHERE reading_id = %(reading_id)s ORDER BY number

-- name: find_reader
SELECT reader FROM citebox.readings WHERE id = %(reading_id)s

-- name: load_file
SELECT id, kind, page_count, data FROM citebox.documents WHERE id = %(id)s AND kind = %(kind)s
