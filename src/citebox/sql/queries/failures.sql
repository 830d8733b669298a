-- name: list_failed
-- Each parameter that is not null narrows the list.
-- A later file clears nothing by itself: scanners give many documents one name, and its case may have another form.
WITH kept AS (
    SELECT job_id, job_files.id, name, submitted FROM citebox.job_files JOIN citebox.jobs ON jobs.id = job_id WHERE state = 'failed'
), alike AS (
    SELECT job_id, submitted, run_id, kind FROM kept JOIN citebox.run_documents USING (name)
    UNION ALL
    SELECT job_id, submitted, run_id, kind FROM kept JOIN citebox.run_documents ON document_id = kept.id
), later AS (
    SELECT job_id, max(cases.id) AS id FROM alike JOIN citebox.cases USING (run_id)
    WHERE kind <> 'unknown' AND asked > submitted GROUP BY job_id
)
SELECT failures.job, position, kind, failures.label, failures.problems, batch_id AS batch, who,
       coalesce(ended, jobs.submitted) AS "when", cases.id AS case_id, cases.name AS "case",
       later.id AS later_case_id, (SELECT name FROM citebox.cases WHERE id = later.id) AS later_case,
       ARRAY(
           SELECT name FROM citebox.job_files WHERE job_id = jobs.id AND kind IN ('failed', 'waiting') ORDER BY job_files.position
       ) AS files
FROM citebox.failures JOIN citebox.jobs ON jobs.id = failures.job JOIN citebox.batches ON batches.id = batch_id
LEFT JOIN citebox.cases ON cases.id = coalesce(case_id, (SELECT id FROM citebox.cases WHERE name = case_key))
LEFT JOIN later ON later.job_id = jobs.id AND cases.id IS NULL
WHERE (%(batch)s::text IS NULL OR batch_id = %(batch)s) AND (%(job)s::bigint IS NULL OR jobs.id = %(job)s)
    AND NOT (
        kind = 'unfinished' AND doing = 'Retried'
        AND EXISTS (SELECT FROM citebox.jobs AS retry WHERE retry.case_key = cases.name AND retry.ended IS NULL)
    )
ORDER BY batches.submitted DESC, jobs.id, position

-- name: load_failed_files
SELECT name, id, data, problem FROM citebox.job_files
WHERE job_id = %(job)s AND (%(position)s::integer IS NULL OR position = %(position)s) ORDER BY position

-- name: find_later_run
-- The job's case, if that was asked for after it. A job that only adds or removes documents is never too late.
SELECT name FROM citebox.jobs JOIN citebox.cases ON name = case_key
WHERE jobs.id = %(job)s AND asked > submitted AND request ->> 'removed' IS NULL

-- name: reopen_job
-- It keeps the time at which it was submitted, so it replaces nothing that was asked for since.
UPDATE citebox.jobs SET ended = NULL, complete = NULL, problems = '{}', deaths = 0, delays = 0
WHERE id = %(job)s AND state IN ('failed', 'waiting') AND request IS NOT NULL
RETURNING (SELECT queue FROM citebox.batches WHERE id = batch_id)

-- name: drop_job_files
DELETE FROM citebox.job_files WHERE job_id = %(job)s AND (%(position)s::integer IS NULL OR position = %(position)s)

-- name: drop_problems
UPDATE citebox.jobs SET problems = ARRAY(SELECT one FROM unnest(problems) AS one WHERE one <> ALL(%(problems)s::text[]))
WHERE id = %(job)s

-- name: mark_retried
UPDATE citebox.jobs SET doing = 'Retried' WHERE id = %(job)s

-- name: release_unfinished
-- Lets go of a case's unfinished runs, once a job has stored a later one. That job is listed if its own is unfinished.
UPDATE citebox.jobs SET request = NULL, problems = CASE doing WHEN 'Retried' THEN '{}' ELSE problems END
WHERE case_id = (SELECT id FROM citebox.cases WHERE name = %(case)s) AND state = 'done' AND request IS NOT NULL

-- name: give_up_job
UPDATE citebox.jobs
SET doing = 'Dismissed', request = NULL, ticket = NULL, ended = coalesce(ended, now()),
    state = CASE state WHEN 'done' THEN 'done' ELSE 'failed' END
WHERE id = %(job)s AND state <> 'running'
RETURNING documents

-- name: give_up_batch
WITH files AS (
    DELETE FROM citebox.job_files USING citebox.jobs WHERE jobs.id = job_id AND batch_id = %(batch)s AND ended IS NOT NULL
)
UPDATE citebox.jobs SET request = NULL WHERE batch_id = %(batch)s AND ended IS NOT NULL AND request IS NOT NULL

-- name: release_repeated
-- Lets go of the failures that a new job for the same case repeats: those whose files it has, by content or by name.
WITH earlier AS (
    SELECT id, state FROM citebox.jobs WHERE case_key = %(case_key)s AND ended IS NOT NULL
    UNION
    SELECT jobs.id, state FROM citebox.cases JOIN citebox.jobs ON case_id = cases.id WHERE name = %(case_key)s
), repeated AS (
    UPDATE citebox.jobs SET request = NULL
    WHERE id IN (SELECT id FROM earlier WHERE state = 'failed') AND request IS NOT NULL AND NOT EXISTS (
        SELECT FROM citebox.job_files WHERE job_id = jobs.id AND id <> ALL(%(ids)s::text[]) AND name <> ALL(%(names)s::text[])
    )
    RETURNING id
)
DELETE FROM citebox.job_files
WHERE job_id IN (SELECT id FROM repeated UNION ALL SELECT id FROM earlier WHERE state = 'done')
    AND (id = ANY(%(ids)s::text[]) OR name = ANY(%(names)s::text[]))

-- name: release_mended
-- Lets go of what has left `failures` in another way, as when a command has read the file.
WITH files AS (
    DELETE FROM citebox.job_files USING citebox.jobs
    WHERE jobs.id = job_id AND ended IS NOT NULL AND NOT EXISTS (
        SELECT FROM citebox.failures WHERE job = job_id AND (kind = 'failed' OR failures.position = job_files.position)
    )
)
UPDATE citebox.jobs SET request = NULL
WHERE ended IS NOT NULL AND request IS NOT NULL
    AND NOT EXISTS (SELECT FROM citebox.failures WHERE job = jobs.id AND position IS NULL)
