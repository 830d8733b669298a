-- Cases can be renamed, and uploads are called after their files.

ALTER TABLE citebox.cases ADD former_names text[] NOT NULL DEFAULT '{}';  -- the first that it had comes first
CREATE INDEX ON citebox.cases (lower(name));
CREATE INDEX ON citebox.cases (content);
CREATE INDEX ON citebox.jobs (lower(case_key)) WHERE request IS NOT NULL;

-- Whether a case has the name, or a job may yet make one that has. Capitals do not count, as on many disks.
CREATE FUNCTION citebox.is_name_taken(wanted text) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM citebox.cases WHERE lower(name) = lower(wanted))
        OR EXISTS (SELECT FROM citebox.jobs WHERE lower(case_key) = lower(wanted) AND request IS NOT NULL)
$$;
