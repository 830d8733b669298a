-- name: has_migrations
-- The catalogue is read as a table, because a name lookup may be answered from a cache that is older than the lock.
SELECT FROM pg_catalog.pg_tables WHERE schemaname = 'citebox' AND tablename = 'migrations'

-- name: list_migrations
SELECT number FROM citebox.migrations

-- name: lock_migrations
-- The key is "citebox" in ASCII.
SELECT pg_advisory_xact_lock(x'63697465626f78'::bigint)

-- name: hold_off_migrating
SELECT pg_advisory_xact_lock_shared(x'63697465626f78'::bigint)

-- name: create_migrations
DO $$
BEGIN
    -- IF NOT EXISTS would ask for the right to create schemas even where an administrator has made this one.
    IF NOT EXISTS (SELECT FROM pg_catalog.pg_namespace WHERE nspname = 'citebox') THEN
        CREATE SCHEMA citebox;
    END IF;
    CREATE TABLE IF NOT EXISTS citebox.migrations (
        number   integer PRIMARY KEY,
        name     text NOT NULL,
        applied  timestamptz NOT NULL DEFAULT now()
    );
END
$$

-- name: record_migration
INSERT INTO citebox.migrations (number, name) VALUES (%(number)s, %(name)s)
