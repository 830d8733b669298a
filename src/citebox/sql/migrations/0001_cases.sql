-- Documents, their readings, cases with their runs and evidence, and kept model replies.

CREATE TABLE citebox.documents (
    id          text NOT NULL,  -- the SHA-256 of the bytes as given
    kind        text NOT NULL,  -- part of the key, since a locked PDF is 'unknown' until its password is given
    page_count  integer NOT NULL,
    data        bytea NOT NULL,
    PRIMARY KEY (id, kind)
);
-- Most documents are compressed already.
ALTER TABLE citebox.documents ALTER data SET STORAGE EXTERNAL;

CREATE TABLE citebox.readings (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    document_id  text NOT NULL,  -- no foreign key: a reading may be kept without the document's bytes
    reader       text NOT NULL,
    digest       text NOT NULL,  -- of the pages, so that a run cites the very words that it saw
    reusable     boolean NOT NULL,
    UNIQUE (document_id, reader, digest)
);

CREATE TABLE citebox.pages (
    reading_id  bigint NOT NULL REFERENCES citebox.readings ON DELETE CASCADE,
    number      integer NOT NULL,
    source      text NOT NULL,
    text        text NOT NULL,
    aspect      double precision,
    angle       double precision NOT NULL,
    unread      text,
    retry       boolean NOT NULL,
    figures_left boolean NOT NULL,
    words       bytea NOT NULL,  -- packed by citebox.db.words
    PRIMARY KEY (reading_id, number)
);
ALTER TABLE citebox.pages ALTER words SET STORAGE EXTERNAL;

CREATE TABLE citebox.forms (
    id          text PRIMARY KEY,  -- the SHA-256 of the definition
    definition  json NOT NULL      -- not jsonb, which would lose the order of fields, columns and options
);

CREATE TABLE citebox.cases (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name      text NOT NULL UNIQUE,
    identity  text UNIQUE,    -- a hash of the form's name, the inputs and the documents' content; null if it was named
    run_id    bigint UNIQUE,  -- the current run; null only while the first is being saved
    asked     timestamptz,    -- when that run was last asked for. A job that was submitted before that is too late.
    stage     text NOT NULL DEFAULT 'single',
    seats     jsonb NOT NULL DEFAULT '[]',
    open      boolean NOT NULL DEFAULT false,  -- whether any of it is in the queue
    search    text NOT NULL DEFAULT '',        -- its own name and its documents', folded, one a line
    grams     text[] NOT NULL DEFAULT '{}'     -- each run of up to three characters in those; pg_trgm may not be installed
);
CREATE INDEX ON citebox.cases (run_id) WHERE open;
CREATE INDEX ON citebox.cases USING gin (grams) WITH (fastupdate = off);

CREATE TABLE citebox.runs (
    id                 bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    case_id            bigint NOT NULL REFERENCES citebox.cases ON DELETE CASCADE,
    form               text NOT NULL,
    form_id            text NOT NULL REFERENCES citebox.forms,
    recipe             text,  -- a hash of all that went into it; null if another attempt may do better
    engine             text NOT NULL,
    started            timestamptz NOT NULL,
    utc_offset         interval NOT NULL,
    seconds            double precision NOT NULL,
    model              text,
    prompt_version     text,
    requests           integer,
    reused             integer,
    prompt_tokens      bigint,
    completion_tokens  bigint,
    failures           jsonb NOT NULL,
    notes              jsonb NOT NULL,
    inputs             json NOT NULL,
    result             json NOT NULL,  -- the engine's own. The columns and tables below hold it with the decisions laid on.
    checks             jsonb NOT NULL DEFAULT '[]',
    lapsed             jsonb NOT NULL DEFAULT '[]'
);
CREATE INDEX ON citebox.runs (form, id);
CREATE INDEX ON citebox.runs (case_id);
ALTER TABLE citebox.cases ADD FOREIGN KEY (run_id) REFERENCES citebox.runs;

CREATE TABLE citebox.run_documents (
    run_id          bigint NOT NULL REFERENCES citebox.runs ON DELETE CASCADE,
    position        integer NOT NULL,
    name            text NOT NULL,
    document_id     text NOT NULL,
    kind            text NOT NULL,
    reading_id      bigint NOT NULL REFERENCES citebox.readings,
    pages           integer NOT NULL,
    unread          integer[] NOT NULL,
    unread_reasons  jsonb NOT NULL,
    parts           jsonb NOT NULL,
    looked_at       jsonb NOT NULL,
    replaced        boolean NOT NULL,  -- not of this run, but cited by a decision
    PRIMARY KEY (run_id, position),
    FOREIGN KEY (document_id, kind) REFERENCES citebox.documents
);
CREATE INDEX ON citebox.run_documents (document_id);
CREATE INDEX ON citebox.run_documents (reading_id);

CREATE TABLE citebox.fields (
    run_id        bigint NOT NULL REFERENCES citebox.runs ON DELETE CASCADE,
    name          text NOT NULL,
    position      integer NOT NULL,
    shape         text NOT NULL CHECK (shape IN ('cell', 'items', 'table')),
    row_count     integer,  -- of a table, where a row may have no cells
    status        text NOT NULL,
    needs_review  boolean NOT NULL,
    reasons       jsonb NOT NULL,
    review        jsonb,
    inputs        text[],
    removed       json NOT NULL,
    PRIMARY KEY (run_id, name)
);

CREATE TABLE citebox.cells (
    run_id          bigint NOT NULL,
    path            text NOT NULL,  -- total, payers.0, lines.0.amount
    position        integer NOT NULL,  -- within its row
    field           text NOT NULL,
    row_index       integer,
    column_name     text,
    value           jsonb,
    status          text NOT NULL,
    proposed        jsonb,
    proposed_quote  text,
    confidence      double precision NOT NULL,
    needs_review    boolean NOT NULL,
    reasons         jsonb NOT NULL,
    review          jsonb,
    inputs          text[],  -- null unless it is computed
    PRIMARY KEY (run_id, path),
    FOREIGN KEY (run_id, field) REFERENCES citebox.fields ON DELETE CASCADE
);
CREATE INDEX ON citebox.cells (run_id, field);

CREATE TABLE citebox.rivals (
    run_id      bigint NOT NULL,
    path        text NOT NULL,
    position    integer NOT NULL,
    role        text NOT NULL CHECK (role IN ('rival', 'alternative')),
    value       jsonb NOT NULL,
    confidence  double precision NOT NULL,
    PRIMARY KEY (run_id, path, position),
    FOREIGN KEY (run_id, path) REFERENCES citebox.cells ON DELETE CASCADE
);

CREATE TABLE citebox.evidence_sources (
    run_id            bigint NOT NULL,
    path              text NOT NULL,
    position          integer NOT NULL,  -- within the cell; 0 is the best
    rival             integer,           -- the rival or alternative that it speaks for; null for the cell's own value
    document_id       text NOT NULL,
    reading_id        bigint NOT NULL,
    page              integer NOT NULL,
    bbox              double precision[],  -- {x0, y0, x1, y1} around all of `boxes`; null where there is no page image
    confidence        double precision NOT NULL,
    quote             text NOT NULL,
    span              integer[] NOT NULL,
    value_span        integer[],
    boxes             double precision[][] NOT NULL,
    value_boxes       double precision[][] NOT NULL,
    match             text NOT NULL,
    support           text NOT NULL,
    PRIMARY KEY (run_id, path, position),
    FOREIGN KEY (run_id, path) REFERENCES citebox.cells ON DELETE CASCADE,
    FOREIGN KEY (run_id, path, rival) REFERENCES citebox.rivals ON DELETE CASCADE,
    FOREIGN KEY (reading_id, page) REFERENCES citebox.pages
);
CREATE INDEX ON citebox.evidence_sources (reading_id, page);

CREATE FUNCTION citebox.require_evidence() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    touched record;
BEGIN
    IF TG_TABLE_NAME = 'cells' THEN touched := NEW; ELSE touched := OLD; END IF;
    -- A computed cell may rest on the case's inputs alone.
    IF EXISTS (
            SELECT FROM citebox.cells
            WHERE run_id = touched.run_id AND path = touched.path AND status = 'found' AND inputs IS NULL
        )
        AND NOT EXISTS (
            SELECT FROM citebox.evidence_sources WHERE run_id = touched.run_id AND path = touched.path AND rival IS NULL
        )
    THEN
        RAISE check_violation USING MESSAGE = format('the cell %s is found but has no evidence', touched.path);
    END IF;
    RETURN NULL;
END
$$;

CREATE CONSTRAINT TRIGGER found_has_evidence AFTER INSERT OR UPDATE ON citebox.cells
    INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.status = 'found') EXECUTE FUNCTION citebox.require_evidence();
CREATE CONSTRAINT TRIGGER found_keeps_evidence AFTER DELETE OR UPDATE ON citebox.evidence_sources
    INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION citebox.require_evidence();

-- For people: the evidence of each case as it stands, with names in place of keys.
CREATE VIEW citebox.citations AS
SELECT cases.name AS case_name, evidence.path, cells.status, coalesce(rivals.role, 'value') AS role,
       coalesce(rivals.value, cells.value) #>> '{}' AS value,
       (SELECT name FROM citebox.run_documents
        WHERE run_id = evidence.run_id AND document_id = evidence.document_id ORDER BY position LIMIT 1) AS document,
       evidence.page, evidence.bbox, evidence.confidence, evidence.quote, evidence.support, evidence.position,
       cells.review ->> 'verdict' AS verdict, cells.review ->> 'who' AS decided_by
FROM citebox.cases
JOIN citebox.cells USING (run_id)
JOIN citebox.evidence_sources AS evidence USING (run_id, path)
LEFT JOIN citebox.rivals
    ON (rivals.run_id, rivals.path, rivals.position) = (evidence.run_id, evidence.path, evidence.rival);

CREATE TABLE citebox.replies (
    key    text PRIMARY KEY,  -- a hash of the request
    reply  text NOT NULL,
    saved  timestamptz NOT NULL DEFAULT now()
);

-- A reply quotes the documents that its request showed, so it has to be found again from them.
CREATE TABLE citebox.reply_documents (
    key          text NOT NULL REFERENCES citebox.replies ON DELETE CASCADE,
    document_id  text NOT NULL,
    PRIMARY KEY (key, document_id)
);
CREATE INDEX ON citebox.reply_documents (document_id);
