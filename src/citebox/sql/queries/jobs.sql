-- name: hold_job
SELECT submitted FROM citebox.jobs WHERE id = %(job)s AND ticket = %(ticket)s AND state = 'running' FOR NO KEY UPDATE

-- name: limit_idling
SELECT set_config('idle_in_transaction_session_timeout', %(milliseconds)s, false)
