-- What tells a case that has grown, one made from an edited file, and a duplicate upload.

ALTER TABLE citebox.cases
    ADD content text,  -- like `identity`, but of the current run; null for a run from before this column
    ADD origin text,   -- the name of the file or folder that it was made from, as it stands in a case's name
    ADD sketch integer[] NOT NULL DEFAULT '{}',  -- `text_sketch` of the current run
    ADD job bigint;    -- the job that made it. No foreign key, since jobs are forgotten.
CREATE INDEX ON citebox.cases (content) WHERE identity IS NOT NULL;
CREATE INDEX ON citebox.cases (origin, id);

-- A sample of a run's text: the 128 lowest hashes of the pairs of words that begin its documents, in order.
CREATE FUNCTION citebox.text_sketch(run bigint) RETURNS integer[] LANGUAGE sql STABLE AS $$
    SELECT ARRAY(
        SELECT DISTINCT hashtext(split[at] || ' ' || split[at + 1])
        FROM citebox.run_documents JOIN citebox.pages USING (reading_id),
            regexp_split_to_array(lower(left(text, 4000)), '\s+') AS split,
            generate_series(1, cardinality(split) - 1) AS at
        WHERE run_id = run AND NOT replaced AND number <= 3
        ORDER BY 1 LIMIT 128
    )
$$;

-- Whether one text has half of the other's pairs of words. Only hashes low enough to be in either sketch are counted.
-- A text of fewer than 16 pairs, such as that of a file that could not be read, tells nothing and counts as alike.
CREATE FUNCTION citebox.are_alike(one integer[], other integer[]) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT least(cardinality(one), cardinality(other)) < 16
        OR 2 * (ones + others - either) >= greatest(least(ones, others), 1)
    FROM (
        SELECT count(*) FILTER (WHERE at <= cardinality(one)) AS ones,
               count(*) FILTER (WHERE at > cardinality(one)) AS others, count(DISTINCT hash) AS either
        FROM unnest(one || other) WITH ORDINALITY AS hashes (hash, at)
        WHERE hash <= least(one[128], other[128], 2147483647)
    ) AS counts
$$;

-- For each case, the latest other one of its form and origin whose text is alike. Two that were both given names are
-- meant to be two. A scanner may give every file one name, so only the 25 before it and the 25 after it are compared.
CREATE VIEW citebox.namesakes AS
SELECT name, (
    SELECT other.name
    FROM (
        (SELECT * FROM citebox.cases AS near WHERE near.origin = cases.origin AND near.id < cases.id ORDER BY id DESC LIMIT 25)
        UNION ALL
        (SELECT * FROM citebox.cases AS near WHERE near.origin = cases.origin AND near.id > cases.id ORDER BY id LIMIT 25)
    ) AS other
    JOIN citebox.runs AS its ON its.id = other.run_id
    WHERE its.form = runs.form AND coalesce(other.identity, cases.identity) IS NOT NULL
        AND citebox.are_alike(other.sketch, cases.sketch)
    ORDER BY other.id DESC LIMIT 1
) AS namesake
FROM citebox.cases JOIN citebox.runs ON runs.id = cases.run_id;

UPDATE citebox.cases
SET origin = CASE WHEN identity IS NOT NULL THEN left(name, -11) END,
    sketch = citebox.text_sketch(run_id),
    job = (SELECT min(id) FROM citebox.jobs WHERE case_id = cases.id);
