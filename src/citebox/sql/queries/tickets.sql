-- name: find_procrastinate
-- Its queries and triggers name their tables without a schema.
SET LOCAL search_path = citebox

-- name: has_procrastinate
SELECT FROM pg_catalog.pg_tables WHERE schemaname = 'citebox' AND tablename = 'procrastinate_migrations'

-- name: create_procrastinate_migrations
-- procrastinate keeps no record of its own.
CREATE TABLE citebox.procrastinate_migrations (name text PRIMARY KEY)

-- name: list_procrastinate_migrations
SELECT name FROM citebox.procrastinate_migrations

-- name: record_procrastinate_migrations
INSERT INTO citebox.procrastinate_migrations SELECT unnest(%(names)s::text[])

-- name: lock_ticket
SELECT FROM citebox.procrastinate_jobs
WHERE id = %(ticket)s AND (args ->> 'job')::bigint = %(job)s AND status = 'doing' FOR UPDATE

-- name: list_jobs_without_ticket
SELECT jobs.id, queue FROM citebox.jobs JOIN citebox.batches ON batches.id = batch_id
WHERE ended IS NULL AND NOT EXISTS (
    SELECT FROM citebox.procrastinate_jobs AS tickets
    WHERE tickets.id = jobs.ticket AND (args ->> 'job')::bigint = jobs.id
        AND (tickets.status = 'doing') = (jobs.state = 'running')
)
ORDER BY jobs.id
FOR NO KEY UPDATE OF jobs SKIP LOCKED
