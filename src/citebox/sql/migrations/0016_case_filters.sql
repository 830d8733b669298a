-- Searching values and text, the uploads that cases came in, and the one definition of a filter.

ALTER TABLE citebox.cases
    ADD unindexed boolean NOT NULL DEFAULT true,  -- it is older than the index, to which the app adds it in the background
    ADD revision bigint NOT NULL DEFAULT 0;       -- grows with each change, so that an open list can tell that it is stale
ALTER TABLE citebox.cases ALTER unindexed SET DEFAULT false;
CREATE INDEX ON citebox.cases (id) WHERE unindexed;

CREATE FUNCTION citebox.count_revision() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.revision := OLD.revision + 1;
    RETURN NEW;
END
$$;

CREATE TRIGGER changes_are_counted BEFORE UPDATE ON citebox.cases
    FOR EACH ROW WHEN ((OLD.name, OLD.open) <> (NEW.name, NEW.open)) EXECUTE FUNCTION citebox.count_revision();

-- A row for each section of a current value, or of a page of a current document. citebox.db.search makes the terms.
CREATE TABLE citebox.search_terms (
    case_id     bigint NOT NULL REFERENCES citebox.cases ON DELETE CASCADE,
    path        text,    -- of a value's cell; null for a page
    reading_id  bigint,
    page        integer,
    start       integer NOT NULL,
    terms       tsvector NOT NULL
);
CREATE INDEX ON citebox.search_terms (case_id);
-- Every search reads all pending entries, so few may wait.
CREATE INDEX ON citebox.search_terms USING gin (terms) WITH (gin_pending_list_limit = 256);

CREATE INDEX ON citebox.run_documents (run_id) WHERE unread <> '{}';

-- Jobs are forgotten after 30 days. This is kept for as long as the case is.
CREATE TABLE citebox.case_uploads (
    upload     text NOT NULL,  -- the batch's id
    case_id    bigint NOT NULL REFERENCES citebox.cases ON DELETE CASCADE,
    made       boolean NOT NULL,  -- false if the case was there before
    submitted  timestamptz NOT NULL,
    PRIMARY KEY (upload, case_id)
);
CREATE INDEX ON citebox.case_uploads (case_id);

CREATE FUNCTION citebox.keep_upload() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO citebox.case_uploads AS kept
    SELECT batches.id, cases.id, cases.job IS NOT DISTINCT FROM NEW.id, batches.submitted
    FROM citebox.batches, citebox.cases WHERE batches.id = NEW.batch_id AND cases.id = NEW.case_id
    ON CONFLICT (upload, case_id) DO UPDATE SET made = kept.made OR excluded.made;
    RETURN NULL;
END
$$;

CREATE TRIGGER uploads_outlive_jobs AFTER UPDATE OF case_id ON citebox.jobs
    FOR EACH ROW WHEN (NEW.case_id IS NOT NULL) EXECUTE FUNCTION citebox.keep_upload();
UPDATE citebox.jobs SET case_id = case_id WHERE case_id IS NOT NULL;

-- The cases that pass a filter, whose argument citebox.db.search.query makes. The planner inlines this, drops the
-- conditions that are switched off together with their joins, and makes inner joins of the rest.
CREATE FUNCTION citebox.filtered_cases(wanted jsonb) RETURNS TABLE (id bigint, run_id bigint) LANGUAGE sql STABLE AS $$
    SELECT cases.id, cases.run_id
    FROM citebox.cases
    LEFT JOIN citebox.runs ON runs.id = cases.run_id
    LEFT JOIN citebox.case_uploads AS sent ON sent.case_id = cases.id AND sent.upload = coalesce(wanted ->> 'upload', '')
    LEFT JOIN (
        SELECT hit.case_id
        FROM jsonb_to_recordset(wanted -> 'words') AS word (query tsquery, grams text[], patterns text[]), LATERAL (
            SELECT named.id AS case_id FROM citebox.cases AS named
            WHERE named.grams @> word.grams AND named.search LIKE ALL (word.patterns)
            UNION
            SELECT case_id FROM citebox.search_terms WHERE terms @@ word.query
        ) AS hit
        -- With = the planner would expect one case, and join the thousands that have a common word pair by pair.
        GROUP BY hit.case_id HAVING count(*) >= jsonb_array_length(wanted -> 'words')
    ) AS found ON found.case_id = cases.id
    WHERE (wanted -> 'words' IS NULL OR found.case_id IS NOT NULL)
        AND (wanted -> 'upload' IS NULL OR sent.case_id IS NOT NULL)
        AND (wanted -> 'form' IS NULL OR runs.form = wanted ->> 'form')
        AND CASE wanted ->> 'state'
            WHEN 'open' THEN cases.open
            WHEN 'done' THEN NOT cases.open
            WHEN 'dual' THEN cases.stage <> 'single' AND cases.open
            WHEN 'no_form' THEN runs.form = ''
            WHEN 'unread' THEN cases.run_id IN (
                SELECT had.run_id FROM citebox.run_documents AS had WHERE had.unread <> '{}' AND NOT had.replaced
            )
            -- Until both reviewers have handed in, the checks are those of the engine's answers.
            WHEN 'failed_check' THEN cases.stage <> 'answering' AND runs.checks @> '[{"result": "failed"}]'
            ELSE true
        END
$$;
