-- name: lock_name
SELECT pg_advisory_xact_lock(hashtextextended(lower(%(name)s), 0))

-- name: find_taken_name
SELECT WHERE citebox.is_name_taken(%(name)s)

-- name: find_free_name
-- The first of "scan", "scan (2)", "scan (3)" and so on that is free.
WITH RECURSIVE tried (number, name) AS (
    SELECT 1, %(name)s::text
    UNION ALL
    SELECT number + 1, %(name)s::text || ' (' || number + 1 || ')' FROM tried WHERE citebox.is_name_taken(name)
)
SELECT name FROM tried ORDER BY number DESC LIMIT 1

-- name: find_identity
SELECT FROM citebox.cases WHERE identity = %(identity)s

-- name: find_renamed
SELECT name FROM citebox.cases WHERE %(name)s = ANY(former_names) ORDER BY id DESC LIMIT 1

-- name: rename_case
-- A case of 0.1.0 has no `content`, by which alone a former name finds it.
UPDATE citebox.cases
SET name = %(name)s, former_names = former_names || name, search = %(search)s, grams = %(grams)s,
    content = coalesce(content, %(content)s)
WHERE id = %(case_id)s

-- name: rename_in_jobs
UPDATE citebox.jobs SET case_key = %(name)s, label = %(name)s WHERE case_key = %(old)s

-- name: list_running_jobs_of_case
SELECT jobs.id, queue FROM citebox.cases
JOIN citebox.jobs ON case_key IN (cases.name, cases.identity, cases.content) JOIN citebox.batches ON batches.id = batch_id
WHERE cases.id = %(case_id)s AND state = 'running'

-- name: find_other_holder
SELECT name, true AS is_case FROM citebox.cases WHERE lower(name) = lower(%(name)s) AND name <> %(old)s
UNION ALL
SELECT case_key, false FROM citebox.jobs
WHERE lower(case_key) = lower(%(name)s) AND request IS NOT NULL AND case_key <> %(old)s
ORDER BY is_case DESC LIMIT 1
