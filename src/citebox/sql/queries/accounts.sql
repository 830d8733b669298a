-- name: add_user
INSERT INTO citebox.users (name, role, password) VALUES (%(name)s, %(role)s, %(password)s)
ON CONFLICT DO NOTHING RETURNING name

-- name: list_users
SELECT name, role, disabled FROM citebox.users ORDER BY name

-- name: find_password
SELECT password FROM citebox.users WHERE name = %(name)s AND NOT disabled

-- name: lock_admins
-- Two admins who disable each other at the same moment take turns, and the second finds only one.
SELECT name FROM citebox.users WHERE role = 'admin' AND NOT disabled ORDER BY name FOR NO KEY UPDATE

-- name: change_user
UPDATE citebox.users
SET role = coalesce(%(role)s, role), password = coalesce(%(password)s, password), disabled = coalesce(%(disabled)s, disabled)
WHERE name = %(name)s RETURNING name, role, disabled

-- name: end_sessions_of
DELETE FROM citebox.sessions WHERE name = %(name)s AND token IS DISTINCT FROM %(spared)s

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

-- name: add_token
INSERT INTO citebox.tokens (digest, name, label)
SELECT %(digest)s, name, %(label)s FROM citebox.users WHERE name = %(name)s AND NOT disabled FOR SHARE
RETURNING id

-- name: list_tokens
SELECT id, name AS account, role, label, made, used FROM citebox.tokens JOIN citebox.users USING (name) ORDER BY id

-- name: use_token
-- The time is noted once a minute at most, so that reading seldom writes.
WITH noted AS (
    UPDATE citebox.tokens SET used = now()
    WHERE digest = %(digest)s AND (used IS NULL OR used < now() - interval '1 minute')
)
SELECT name, role, disabled FROM citebox.tokens JOIN citebox.users USING (name)
WHERE digest = %(digest)s AND NOT disabled

-- name: revoke_token
DELETE FROM citebox.tokens WHERE id = %(id)s RETURNING name

-- name: revoke_tokens_of
DELETE FROM citebox.tokens WHERE name = %(name)s
