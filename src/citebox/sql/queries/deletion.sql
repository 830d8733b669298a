-- name: hold_off_saving
-- The lock of hold_off_deleting, held alone: no save can come to rely on a document that is about to go.
SELECT pg_advisory_xact_lock(x'64656c6574696e67'::bigint)

-- name: list_case_documents
-- A job that is under way, or that failed, may have kept a reading of a document that no run has.
SELECT document_id FROM citebox.runs JOIN citebox.run_documents ON run_id = runs.id WHERE case_id = %(case_id)s
UNION
SELECT unnest(jobs.documents || ARRAY(SELECT id FROM citebox.job_files WHERE job_id = jobs.id))
FROM citebox.cases JOIN citebox.jobs ON case_key IN (cases.name, cases.identity)
WHERE cases.id = %(case_id)s

-- name: list_cases_using
SELECT DISTINCT cases.name
FROM citebox.run_documents JOIN citebox.runs ON runs.id = run_documents.run_id
JOIN citebox.cases ON cases.id = case_id
WHERE document_id = ANY(%(ids)s) AND kind <> 'unknown'
ORDER BY cases.name

-- name: delete_case
DELETE FROM citebox.cases WHERE id = %(case_id)s RETURNING id

-- name: delete_failed_copies
-- An upload that made no case, and holds nothing but documents that are about to go.
DELETE FROM citebox.jobs
WHERE state = 'failed' AND case_key NOT IN (SELECT name FROM citebox.cases) AND id IN (
    SELECT job_id FROM citebox.job_files GROUP BY job_id HAVING bool_and(id IN (
        SELECT id FROM citebox.documents WHERE id = ANY(%(ids)s) AND kind <> 'unknown'
            AND NOT EXISTS (SELECT FROM citebox.run_documents WHERE (document_id, kind) = (documents.id, documents.kind))
    ))
)

-- name: delete_unused_files
DELETE FROM citebox.documents
WHERE id = ANY(%(ids)s)
    AND NOT EXISTS (SELECT FROM citebox.run_documents WHERE (document_id, kind) = (documents.id, documents.kind))

-- name: delete_unused_readings
DELETE FROM citebox.readings
WHERE document_id = ANY(%(ids)s) AND NOT EXISTS (
    SELECT FROM citebox.run_documents AS used
    WHERE used.document_id = readings.document_id AND (used.kind <> 'unknown' OR used.reading_id = readings.id)
)

-- name: delete_unused_replies
DELETE FROM citebox.replies WHERE key IN (
    SELECT key FROM citebox.reply_documents AS shown
    WHERE document_id = ANY(%(ids)s) AND NOT EXISTS (
        SELECT FROM citebox.run_documents WHERE document_id = shown.document_id AND kind <> 'unknown'
    )
)
