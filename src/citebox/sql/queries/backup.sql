-- Tables are found in the catalogue, and Postgres itself writes the statements that name them.

-- name: allow_long_work
SELECT set_config('statement_timeout', '0', true), set_config('idle_in_transaction_session_timeout', '0', true)

-- name: list_tables
-- The queue's tickets and its workers belong to the running system, and are made again from `jobs`.
-- So do the review screens, which take their cases again by themselves.
SELECT relname::text AS name, columns, relname !~ '^(procrastinate_.*|workers|screens)$' AS saved,
       format('COPY citebox.%%I (%%s) TO STDOUT (FORMAT binary)', relname, quoted) AS copy_out,
       format('COPY citebox.%%I (%%s) FROM STDIN (FORMAT binary)', relname, quoted) AS copy_in,
       format('LOCK citebox.%%I', relname) AS lock,
       format('SELECT FROM citebox.%%I LIMIT 1', relname) AS peek
FROM pg_catalog.pg_class, LATERAL (
    SELECT array_agg(attname::text ORDER BY attname) AS columns,
           string_agg(quote_ident(attname), ', ' ORDER BY attname) AS quoted
    FROM pg_catalog.pg_attribute
    WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
) AS attributes
WHERE relnamespace = 'citebox'::regnamespace AND relkind = 'r' AND relname <> 'migrations'
ORDER BY relname

-- name: list_sequences
SELECT sequencename::text AS name, coalesce(last_value + increment_by, start_value) AS next
FROM pg_catalog.pg_sequences WHERE schemaname = 'citebox' AND sequencename !~ '^procrastinate_'

-- name: restart_sequence
SELECT format('ALTER SEQUENCE citebox.%%I RESTART WITH %%s', sequencename, %(next)s::bigint) AS statement
FROM pg_catalog.pg_sequences WHERE schemaname = 'citebox' AND sequencename = %(name)s

-- name: mark_sequence
-- After RESTART alone the catalogue shows no last value, and the next backup would start the sequence anew.
SELECT setval(format('citebox.%%I', sequencename), %(next)s::bigint - increment_by)
FROM pg_catalog.pg_sequences
WHERE schemaname = 'citebox' AND sequencename = %(name)s AND %(next)s::bigint > start_value

-- name: empty_tables
SELECT 'TRUNCATE ' || string_agg(format('citebox.%%I', tablename), ', ') AS statement
FROM pg_catalog.pg_tables WHERE schemaname = 'citebox' AND tablename NOT IN ('migrations', 'procrastinate_migrations')

-- name: drop_everything
-- The schema stays, as its owner may not be allowed to make it again. No CASCADE: it would drop other people's views.
SELECT statement FROM (
    SELECT 1 AS step, format('DROP TRIGGER %%I ON %%s', tgname, tgrelid::regclass) AS statement
    FROM pg_catalog.pg_trigger JOIN pg_catalog.pg_class ON pg_class.oid = tgrelid
    WHERE relnamespace = 'citebox'::regnamespace AND NOT tgisinternal
    UNION ALL
    SELECT 2, 'DROP VIEW ' || string_agg(format('citebox.%%I', viewname), ', ')
    FROM pg_catalog.pg_views WHERE schemaname = 'citebox'
    UNION ALL
    SELECT 3, 'DROP ROUTINE ' || string_agg(oid::regprocedure::text, ', ')
    FROM pg_catalog.pg_proc WHERE pronamespace = 'citebox'::regnamespace
    UNION ALL
    SELECT 4, 'DROP TABLE ' || string_agg(format('citebox.%%I', tablename), ', ')
    FROM pg_catalog.pg_tables WHERE schemaname = 'citebox'
    UNION ALL
    SELECT 5, 'DROP SEQUENCE IF EXISTS ' || string_agg(format('citebox.%%I', sequencename), ', ')
    FROM pg_catalog.pg_sequences WHERE schemaname = 'citebox'
    UNION ALL
    SELECT 6, 'DROP TYPE ' || string_agg(format('citebox.%%I', typname), ', ')
    FROM pg_catalog.pg_type LEFT JOIN pg_catalog.pg_class ON pg_class.oid = typrelid
    WHERE typnamespace = 'citebox'::regnamespace AND (typtype IN ('e', 'd') OR relkind = 'c')
) AS steps
WHERE statement IS NOT NULL
ORDER BY step

-- name: list_guards
-- What would get in the way of loading rows in any order. A foreign key checks every row as it is put back.
SELECT lift, put_back FROM (
    SELECT oid, format('ALTER TABLE %%s DROP CONSTRAINT %%I', conrelid::regclass, conname) AS lift,
           format('ALTER TABLE %%s ADD CONSTRAINT %%I %%s', conrelid::regclass, conname, pg_get_constraintdef(oid))
               AS put_back
    FROM pg_catalog.pg_constraint WHERE connamespace = 'citebox'::regnamespace AND contype = 'f'
    UNION ALL
    SELECT pg_trigger.oid, format('ALTER TABLE %%s DISABLE TRIGGER %%I', tgrelid::regclass, tgname),
           format('ALTER TABLE %%s ENABLE TRIGGER %%I', tgrelid::regclass, tgname)
    FROM pg_catalog.pg_trigger JOIN pg_catalog.pg_class ON pg_class.oid = tgrelid
    WHERE relnamespace = 'citebox'::regnamespace AND NOT tgisinternal AND tgenabled = 'O'
) AS guards
ORDER BY oid

-- name: analyse_tables
SELECT 'ANALYZE ' || string_agg(format('citebox.%%I', tablename), ', ') AS statement
FROM pg_catalog.pg_tables WHERE schemaname = 'citebox'
