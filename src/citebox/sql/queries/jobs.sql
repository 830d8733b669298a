-- name: add_batch
INSERT INTO citebox.batches (id, form, definition, offered, queue, model, who, role)
VALUES (%(id)s, %(form)s, %(definition)s, %(offered)s, %(queue)s, %(model)s, %(who)s, %(role)s)

-- name: find_named
SELECT FROM citebox.cases WHERE name = %(name)s
UNION ALL
SELECT FROM citebox.jobs WHERE case_key = %(name)s AND ended IS NULL

-- name: add_job
INSERT INTO citebox.jobs (batch_id, label, case_key, request) VALUES (%(batch)s, %(label)s, %(case_key)s, %(request)s)
RETURNING id

-- name: add_job_file
INSERT INTO citebox.job_files (job_id, position, name, id, data, problem)
VALUES (%(job)s, %(position)s, %(name)s, %(id)s, %(data)b, %(problem)s)

-- name: cancel_jobs
DELETE FROM citebox.jobs WHERE batch_id = %(batch)s AND ended IS NULL RETURNING documents

-- name: set_ticket
UPDATE citebox.jobs SET ticket = %(ticket)s, state = 'waiting', worker = NULL, doing = '', share = 0 WHERE id = %(job)s

-- name: find_own_job
SELECT id, ticket FROM citebox.jobs WHERE state = 'running' AND worker = %(worker)s

-- name: start_job
UPDATE citebox.jobs
SET state = 'running', worker = %(worker)s, doing = 'Reading', problems = '{}',
    documents = ARRAY(SELECT id FROM citebox.job_files WHERE job_id = %(job)s)
WHERE id = %(job)s AND ticket = %(ticket)s AND state = 'waiting'
RETURNING id

-- name: load_job
SELECT batch_id, case_key, request, definition, offered, who, role
FROM citebox.jobs JOIN citebox.batches ON batches.id = batch_id
WHERE jobs.id = %(job)s AND ticket = %(ticket)s

-- name: has_job
SELECT FROM citebox.jobs WHERE id = %(job)s

-- name: load_job_files
SELECT name, id, data, problem FROM citebox.job_files WHERE job_id = %(job)s ORDER BY position

-- name: tell_progress
UPDATE citebox.jobs SET doing = %(doing)s, share = %(share)s WHERE id = %(job)s AND ticket = %(ticket)s RETURNING id

-- name: lock_job
-- The fence. Whoever gives the job a new ticket waits for this transaction, or makes this query find nothing.
SELECT label, jobs.submitted, deaths, delays, queue, now() FROM citebox.jobs JOIN citebox.batches ON batches.id = batch_id
WHERE jobs.id = %(job)s AND ticket = %(ticket)s
FOR NO KEY UPDATE OF jobs

-- name: count_death
UPDATE citebox.jobs SET deaths = deaths + 1 WHERE id = %(job)s

-- name: count_delay
UPDATE citebox.jobs SET delays = delays + 1, problems = ARRAY[%(reason)s::text] WHERE id = %(job)s

-- name: end_job
-- It keeps what another attempt would need: all the files of a job that failed, and otherwise those that did not open.
WITH dropped AS (
    DELETE FROM citebox.job_files WHERE job_id = %(job)s AND %(state)s = 'done' AND name <> ALL(%(unopened)s::text[])
), kept AS (
    UPDATE citebox.job_files SET problem = (%(reasons)s::text[])[array_position(%(unopened)s::text[], name)]
    WHERE job_id = %(job)s AND name = ANY(%(unopened)s::text[])
)
UPDATE citebox.jobs
SET state = %(state)s, problems = %(problems)s, complete = %(complete)s,
    case_id = (SELECT id FROM citebox.cases WHERE name = %(case)s),
    request = CASE WHEN %(state)s = 'failed' OR %(unfinished)s THEN request END,
    ticket = NULL, worker = NULL, doing = '', share = 1, ended = now()
WHERE id = %(job)s

-- name: find_unended_job
SELECT FROM citebox.jobs JOIN citebox.batches ON batches.id = batch_id
WHERE ended IS NULL AND queue = ANY(%(queues)s) LIMIT 1

-- name: forget_jobs
-- Gives those of their documents that no run has.
WITH gone AS (
    DELETE FROM citebox.jobs
    WHERE id IN (
        SELECT id FROM citebox.jobs WHERE ended < now() - interval '30 days' AND id NOT IN (SELECT job FROM citebox.failures)
        FOR UPDATE SKIP LOCKED
    )
    RETURNING documents
)
SELECT DISTINCT id FROM gone, unnest(documents) AS id
WHERE NOT EXISTS (SELECT FROM citebox.run_documents WHERE document_id = id)

-- name: forget_batches
DELETE FROM citebox.batches
WHERE submitted < now() - interval '1 day' AND NOT EXISTS (SELECT FROM citebox.jobs WHERE batch_id = batches.id)

-- name: add_worker
INSERT INTO citebox.workers (id, host, pid, model, queues, alive)
VALUES (%(id)s, %(host)s, %(pid)s, %(model)s, %(queues)s, now() + make_interval(secs => %(seconds)s))
ON CONFLICT (id) DO UPDATE
SET (host, pid, model, queues, alive) = (excluded.host, excluded.pid, excluded.model, excluded.queues, excluded.alive)

-- name: keep_worker
UPDATE citebox.workers SET alive = now() + make_interval(secs => %(seconds)s) WHERE id = %(id)s RETURNING id

-- name: drop_worker
DELETE FROM citebox.workers WHERE id = %(id)s

-- name: forget_workers
DELETE FROM citebox.workers WHERE alive < now() - interval '1 day' RETURNING id

-- name: has_been_up
SELECT WHERE pg_postmaster_start_time() < now() - make_interval(secs => %(seconds)s)

-- name: limit_idling
SELECT set_config('idle_in_transaction_session_timeout', %(milliseconds)s, true)

-- name: wait_briefly
-- A worker that froze while it was saving holds its job's row. No other worker is to stand still with it.
SET LOCAL lock_timeout = '2s'

-- name: load_batch
SELECT id, form, definition, model, who, submitted,
       EXISTS (SELECT FROM citebox.workers WHERE alive > now() AND queue = ANY(queues)) AS served
FROM citebox.batches WHERE id = %(id)s

-- name: load_batch_jobs
SELECT label, state, case_id, cases.name AS "case", problems, doing, share,
       CASE WHEN cases.job = jobs.id THEN 'made' WHEN case_key = cases.name THEN 'rerun' WHEN case_id IS NOT NULL THEN 'duplicate' END
           AS effect,
       (SELECT min(name) FROM citebox.cases AS twin WHERE content = cases.content AND id < cases.id AND cases.job = jobs.id)
           AS twin,
       (SELECT nullif(form, '') AS form FROM citebox.runs WHERE id = cases.run_id),
       EXISTS (SELECT FROM citebox.unsorted WHERE id = case_id) AS unsorted
FROM citebox.jobs LEFT JOIN citebox.cases ON cases.id = case_id
WHERE batch_id = %(batch)s ORDER BY jobs.id

-- name: list_unseen_batches
SELECT id FROM citebox.batches
WHERE who = %(who)s AND NOT seen
    AND EXISTS (
        SELECT FROM citebox.jobs
        WHERE batch_id = batches.id AND (ended IS NULL OR problems <> '{}' AND complete)  -- the rest are in `failures`
    )
ORDER BY submitted DESC LIMIT 10

-- name: mark_batch_seen
UPDATE citebox.batches SET seen = true WHERE id = %(id)s AND who = %(who)s AND NOT seen

-- name: count_stored_cases
SELECT count(*) FROM citebox.cases

-- name: list_batches
SELECT batches.id, form, batches.submitted, who, model,
       EXISTS (SELECT FROM citebox.workers WHERE alive > now() AND queue = ANY(queues)) AS served,
       json_build_object(
           'waiting', count(*) FILTER (WHERE state = 'waiting'), 'running', count(*) FILTER (WHERE state = 'running'),
           'done', count(*) FILTER (WHERE state = 'done'), 'failed', count(*) FILTER (WHERE state = 'failed')
       ) AS jobs
FROM citebox.batches JOIN citebox.jobs ON batch_id = batches.id
GROUP BY batches.id ORDER BY batches.submitted

-- name: list_workers
SELECT host, pid, model, label AS job, doing
FROM citebox.workers LEFT JOIN citebox.jobs ON worker = workers.id AND state = 'running'
WHERE alive > now() ORDER BY workers.id

-- name: list_failures
-- One that was submitted again is reported by its later job.
SELECT batch_id AS batch, label AS job, state, cases.name AS "case", problems AS reasons
FROM citebox.jobs LEFT JOIN citebox.cases ON cases.id = case_id
WHERE problems <> '{}' AND complete IS NOT TRUE AND NOT EXISTS (
    SELECT FROM citebox.jobs AS later
    WHERE (later.case_key, later.label) = (jobs.case_key, jobs.label) AND later.id > jobs.id AND later.batch_id <> jobs.batch_id
)
ORDER BY jobs.id
