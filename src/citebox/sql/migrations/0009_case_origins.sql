-- What tells a case that has grown, one made from an edited file, and a duplicate upload.

ALTER TABLE citebox.cases
    ADD content text,  -- like `identity`, but of the current run; null for a run from before this column
    ADD origin text,   -- the name of the file or folder that it was made from, as it stands in a case's name
    ADD job bigint;    -- the job that made it. No foreign key, since jobs are forgotten.
CREATE INDEX ON citebox.cases (content) WHERE identity IS NOT NULL;
CREATE INDEX ON citebox.cases (origin, id);

-- For each case, the latest other one of its form and origin. Two that were both given names are meant to be two.
CREATE VIEW citebox.namesakes AS
SELECT name, (
    SELECT other.name FROM citebox.cases AS other JOIN citebox.runs AS its ON its.id = other.run_id
    WHERE other.origin = cases.origin AND other.id <> cases.id AND its.form = runs.form
        AND coalesce(other.identity, cases.identity) IS NOT NULL
    ORDER BY other.id DESC LIMIT 1
) AS namesake
FROM citebox.cases JOIN citebox.runs ON runs.id = cases.run_id;

UPDATE citebox.cases
SET origin = CASE WHEN identity IS NOT NULL THEN left(name, -11) END,
    job = (SELECT min(id) FROM citebox.jobs WHERE case_id = cases.id);
