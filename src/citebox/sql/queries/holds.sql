-- name: lock_holds
SELECT pg_advisory_xact_lock(x'686f6c6473'::bigint)

-- name: list_other_holds
SELECT case_id, who, screen, shown, stage, ARRAY(SELECT jsonb_array_elements(seats) ->> 'who') AS seated
FROM citebox.holds, LATERAL (SELECT stage, seats FROM citebox.cases WHERE id = case_id LIMIT 1) AS held
WHERE (who, screen) <> (%(who)s, %(screen)s)
ORDER BY shown, who, screen

-- name: list_holders
SELECT case_id, array_agg(DISTINCT who ORDER BY who) AS holders FROM citebox.holds GROUP BY case_id

-- name: list_wanted_cases
SELECT wanted_id FROM citebox.screens
WHERE wanted_id IS NOT NULL AND NOT closed AND until > statement_timestamp() AND (who, id) <> (%(who)s, %(screen)s)

-- name: set_holds
INSERT INTO citebox.screens (who, id, session, until, case_id, next_id, wanted_id)
SELECT %(who)s, %(screen)s, %(session)s, statement_timestamp() + %(lifetime)s, %(case_id)s, %(next_id)s, %(wanted_id)s
WHERE %(session)s::text IS NULL OR EXISTS (SELECT FROM citebox.sessions WHERE token = %(session)s FOR KEY SHARE)
ON CONFLICT (who, id) DO UPDATE
SET (session, until, case_id, next_id, wanted_id)
    = (excluded.session, excluded.until, excluded.case_id, excluded.next_id, excluded.wanted_id)
WHERE NOT screens.closed
RETURNING id

-- name: drop_hold
UPDATE citebox.screens SET case_id = nullif(case_id, %(case_id)s), next_id = nullif(next_id, %(case_id)s)
WHERE (who, id) = (%(who)s, %(screen)s)

-- name: close_screen
INSERT INTO citebox.screens (who, id, until, closed) VALUES (%(who)s, %(screen)s, statement_timestamp() + %(lifetime)s, true)
ON CONFLICT (who, id) DO UPDATE SET until = excluded.until, closed = true

-- name: forget_old_screens
DELETE FROM citebox.screens WHERE (who, id) IN (
    SELECT who, id FROM citebox.screens WHERE until < statement_timestamp() FOR UPDATE SKIP LOCKED
)

-- name: queue_of_case
SELECT case_id, cases.name AS case, audience, rank, position, kind, path
FROM citebox.queue JOIN citebox.cases ON cases.id = case_id WHERE case_id = %(case_id)s

-- name: riskiest_entry
SELECT rank, case_id, position
FROM citebox.queue JOIN citebox.filtered_cases(%(filter)s) AS kept ON kept.id = case_id
WHERE audience = %(audience)s AND case_id <> ALL (%(barred)s::bigint[])
    AND (case_id, position) NOT IN (SELECT * FROM unnest(%(cases)s::bigint[], %(positions)s::bigint[]))
ORDER BY rank, case_id, position LIMIT 1

-- name: count_entries
SELECT count(*) FILTER (WHERE NOT taken) AS free,
       count(*) FILTER (WHERE NOT taken AND skipped) AS skipped,
       coalesce(array_agg(DISTINCT case_id) FILTER (WHERE taken), '{}') AS taken
FROM (
    SELECT case_id, case_id = ANY (%(taken)s::bigint[]) AS taken,
           (case_id, position) IN (SELECT * FROM unnest(%(cases)s::bigint[], %(positions)s::bigint[])) AS skipped
    FROM citebox.queue JOIN citebox.filtered_cases(%(filter)s) AS kept ON kept.id = case_id
    WHERE audience = %(audience)s
) AS entries
