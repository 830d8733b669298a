-- name: hold_off_deleting
-- Shared by everything that saves, and taken before any other lock. The key is "deleting" in ASCII.
SELECT pg_advisory_xact_lock_shared(x'64656c6574696e67'::bigint)

-- name: find_current
SELECT name, run_id, recipe, (SELECT max(id) FROM citebox.decisions WHERE case_id = cases.id) AS last_decision,
       EXISTS (SELECT FROM citebox.jobs WHERE case_key IN (cases.name, cases.identity) AND ended IS NULL) AS queued,
       identity IS NULL AS is_named, coalesce(right(name, 10) <> left(identity, 10), false) AS is_titled,
       form, inputs, content,
       ARRAY(
           SELECT DISTINCT document_id FROM citebox.runs AS any_run JOIN citebox.run_documents AS had ON had.run_id = any_run.id
           WHERE any_run.case_id = cases.id
       ) AS ever_had
FROM citebox.cases JOIN citebox.runs ON runs.id = cases.run_id
WHERE name = coalesce(
    (SELECT name FROM citebox.cases WHERE identity = %(identity)s),
    (SELECT min(name) FROM citebox.cases WHERE content = %(identity)s AND identity IS NOT NULL),
    (SELECT name FROM citebox.cases WHERE name = %(name)s),
    (SELECT min(name) FROM citebox.cases WHERE content = %(content)s AND %(name)s = ANY(former_names))
)

-- name: find_namesake
SELECT namesake AS name FROM citebox.namesakes WHERE name = %(name)s

-- name: set_origin
UPDATE citebox.cases SET origin = %(origin)s, job = %(job)s WHERE id = %(case_id)s

-- name: set_sketch
UPDATE citebox.cases SET sketch = citebox.text_sketch(run_id) WHERE id = %(case_id)s

-- name: ask_again
UPDATE citebox.cases
SET asked = greatest(asked, CASE
    WHEN %(job)s::bigint IS NULL THEN clock_timestamp() ELSE (SELECT submitted FROM citebox.jobs WHERE id = %(job)s)
END)
WHERE run_id = %(run_id)s
RETURNING id

-- name: lock_identity
-- Two commands may bring the same new case under two names.
SELECT pg_advisory_xact_lock(hashtextextended(%(identity)s, 0))

-- name: lock_case
-- The update changes nothing. It locks the row, so that runs of one case are saved one after another.
INSERT INTO citebox.cases (name, identity)
VALUES (coalesce((SELECT name FROM citebox.cases WHERE identity = %(identity)s), %(name)s), %(identity)s)
ON CONFLICT (name) DO UPDATE SET name = excluded.name
RETURNING id, name, former_names[1] AS first_name, run_id, asked

-- name: find_recipe
SELECT recipe FROM citebox.runs WHERE id = %(run_id)s

-- name: add_form
INSERT INTO citebox.forms (id, definition) VALUES (%(id)s, %(definition)s) ON CONFLICT DO NOTHING

-- name: has_document
SELECT FROM citebox.documents WHERE id = %(id)s AND kind = %(kind)s

-- name: add_document
INSERT INTO citebox.documents (id, kind, page_count, data) VALUES (%(id)s, %(kind)s, %(page_count)s, %(data)b)
ON CONFLICT DO NOTHING

-- name: add_run
INSERT INTO citebox.runs (
    case_id, form, form_id, engine, started, utc_offset, seconds,
    model, prompt_version, requests, reused, prompt_tokens, completion_tokens, failures, notes, inputs, result, recipe
) VALUES (
    %(case_id)s, %(form)s, %(form_id)s, %(engine)s, %(started)s, %(utc_offset)s, %(seconds)s,
    %(model)s, %(prompt_version)s, %(requests)s, %(reused)s, %(prompt_tokens)s, %(completion_tokens)s,
    %(failures)s, %(notes)s, %(inputs)s, %(result)s, %(recipe)s
)
RETURNING id

-- name: make_run_current
UPDATE citebox.cases
SET run_id = %(run_id)s, search = %(search)s, grams = %(grams)s, content = %(content)s,
    asked = greatest(asked, coalesce(%(asked)s, clock_timestamp()))
WHERE id = %(case_id)s

-- name: set_conclusions
UPDATE citebox.runs SET checks = %(checks)s, lapsed = %(lapsed)s
WHERE id = %(run_id)s AND (checks, lapsed) <> (%(checks)s, %(lapsed)s)

-- name: drop_run_documents
DELETE FROM citebox.run_documents WHERE run_id = %(run_id)s

-- name: drop_cells
DELETE FROM citebox.cells WHERE run_id = %(run_id)s AND path = ANY(%(paths)s)

-- name: add_run_document
INSERT INTO citebox.run_documents (
    run_id, position, name, document_id, kind, reading_id, pages, unread, unread_reasons, parts, looked_at, replaced
) VALUES (
    %(run_id)s, %(position)s, %(name)s, %(id)s, %(kind)s, %(reading)s, %(pages)s, %(unread)s, %(unread_reasons)s,
    %(parts)s, %(looked_at)s, %(replaced)s
)

-- name: add_field
INSERT INTO citebox.fields (
    run_id, name, position, shape, row_count, status, needs_review, reasons, review, removed, inputs
) VALUES (
    %(run_id)s, %(name)s, %(position)s, %(shape)s, %(row_count)s, %(status)s, %(needs_review)s, %(reasons)s,
    %(review)s, %(removed)s, %(inputs)s
)
ON CONFLICT (run_id, name) DO UPDATE SET (row_count, status, needs_review, reasons, review, removed, inputs) = (
    excluded.row_count, excluded.status, excluded.needs_review, excluded.reasons, excluded.review, excluded.removed,
    excluded.inputs
)

-- name: add_cell
INSERT INTO citebox.cells (
    run_id, path, position, field, row_index, column_name,
    value, status, proposed, proposed_quote, confidence, needs_review, reasons, review, inputs, witnesses
) VALUES (
    %(run_id)s, %(path)s, %(position)s, %(field)s, %(row_index)s, %(column_name)s,
    %(value)s, %(status)s, %(proposed)s, %(proposed_quote)s, %(confidence)s, %(needs_review)s, %(reasons)s, %(review)s, %(inputs)s,
    %(witnesses)s
)

-- name: plan_again
-- A foreign key's check keeps its plan, and one made while there were few cells reads them all for each new row.
DISCARD PLANS

-- name: add_rival
INSERT INTO citebox.rivals (run_id, path, position, role, value, confidence, witnesses)
VALUES (%(run_id)s, %(path)s, %(position)s, %(role)s, %(value)s, %(confidence)s, %(witnesses)s)

-- name: add_evidence
INSERT INTO citebox.evidence_sources (
    run_id, path, position, rival, document_id, reading_id, page, bbox, confidence,
    quote, span, value_span, boxes, value_boxes, match, support, cell
) VALUES (
    %(run_id)s, %(path)s, %(position)s, %(rival)s, %(document)s, %(reading_id)s, %(page)s, %(bbox)s, %(confidence)s,
    %(quote)s, %(span)s, %(value_span)s, %(boxes)s, %(value_boxes)s, %(match)s, %(support)s, %(cell)s
)
