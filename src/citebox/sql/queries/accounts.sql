-- name: add_user
INSERT INTO citebox.users (name, role, password) VALUES (%(name)s, %(role)s, %(password)s)
ON CONFLICT DO NOTHING RETURNING name

-- name: list_users
SELECT name, role, disabled FROM citebox.users ORDER BY name

-- name: find_password
SELECT password FROM citebox.users WHERE name = %(name)s AND NOT disabled

-- name: change_user
UPDATE citebox.users
SET role = coalesce(%(role)s, role), password = coalesce(%(password)s, password), disabled = coalesce(%(disabled)s, disabled)
WHERE name = %(name)s RETURNING name, role, disabled

-- name: end_sessions_of
DELETE FROM citebox.sessions WHERE name = %(name)s

-- name: add_session
-- Only while the password that was checked is still the account's.
WITH expired AS (DELETE FROM citebox.sessions WHERE expires < now())
INSERT INTO citebox.sessions (token, name, expires)
SELECT %(token)s, name, now() + %(lifetime)s FROM citebox.users
WHERE name = %(name)s AND password = %(password)s AND NOT disabled FOR SHARE
RETURNING name

-- name: find_session
SELECT name, role, disabled FROM citebox.sessions JOIN citebox.users USING (name)
WHERE token = %(token)s AND expires > now() AND NOT disabled

-- name: end_session
DELETE FROM citebox.sessions WHERE token = %(token)s

-- name: forget_old_attempts
DELETE FROM citebox.attempts WHERE key IN (
    SELECT key FROM citebox.attempts WHERE latest < now() - %(memory)s FOR UPDATE SKIP LOCKED
)

-- name: lock_attempts
INSERT INTO citebox.attempts (key, count, latest) VALUES (%(key)s, 0, now())
ON CONFLICT (key) DO UPDATE SET count = attempts.count
RETURNING count, extract(epoch FROM clock_timestamp() - latest)::float AS seconds

-- name: count_attempt
UPDATE citebox.attempts SET count = count + 1, latest = clock_timestamp() WHERE key = %(key)s

-- name: forgive_attempts
UPDATE citebox.attempts SET count = greatest(count - %(count)s, 0) WHERE key = %(key)s
