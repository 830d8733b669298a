-- Decisions, the queue, agreement between reviewers, and accounts.

CREATE TABLE citebox.decisions (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    case_id  bigint NOT NULL REFERENCES citebox.cases ON DELETE CASCADE,
    run_id   bigint NOT NULL,  -- the run that was shown
    who      text NOT NULL,    -- no foreign key: the holder of the start-up token has no account
    decided  timestamptz NOT NULL,
    action   text NOT NULL,
    path     text NOT NULL,
    value    jsonb,            -- null is "not in the document", which 0 and false are not
    before   jsonb,
    answer   boolean NOT NULL,  -- one reviewer's own, in a dual review
    behind   bigint,
    undoes   bigint UNIQUE,
    details  json NOT NULL      -- the evidence, and what tells its row from others
);
CREATE INDEX ON citebox.decisions (case_id, id);
CREATE INDEX ON citebox.decisions (who, id);

CREATE FUNCTION citebox.refuse_rewriting() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'UPDATE' OR EXISTS (SELECT FROM citebox.cases WHERE id = OLD.case_id) THEN
        RAISE check_violation USING MESSAGE = 'a decision is never changed, and is deleted only with its case';
    END IF;
    RETURN OLD;
END
$$;

CREATE TRIGGER only_appended BEFORE UPDATE OR DELETE ON citebox.decisions
    FOR EACH ROW EXECUTE FUNCTION citebox.refuse_rewriting();

-- What waits for a person. Like `pairs`, it follows from the run and the decisions, and is rewritten with each.
CREATE TABLE citebox.queue (
    case_id   bigint NOT NULL REFERENCES citebox.cases ON DELETE CASCADE,
    audience  text[] NOT NULL,  -- {anyone}, {seat,HOLDER}, {free_seat,BARRED...} or {adjudicator,BARRED...}
    rank      integer NOT NULL,
    position  bigint NOT NULL,
    kind      text NOT NULL,
    path      text NOT NULL
);
CREATE INDEX ON citebox.queue (audience, rank, case_id, position);
CREATE INDEX ON citebox.queue (case_id);

CREATE TABLE citebox.pairs (
    case_id   bigint NOT NULL REFERENCES citebox.cases ON DELETE CASCADE,
    form      text NOT NULL,
    position  integer NOT NULL,
    field     text NOT NULL,
    agreed    boolean NOT NULL,
    first     text,  -- the two answers, where they are options
    second    text
);
CREATE INDEX ON citebox.pairs (case_id);
CREATE INDEX ON citebox.pairs (form);

CREATE TABLE citebox.users (
    name      text PRIMARY KEY,
    role      text NOT NULL CHECK (role IN ('reviewer', 'adjudicator', 'admin')),
    password  text NOT NULL,  -- an Argon2 hash
    disabled  boolean NOT NULL DEFAULT false
);

CREATE TABLE citebox.sessions (
    token    text PRIMARY KEY,  -- the SHA-256 of what the browser holds
    name     text NOT NULL REFERENCES citebox.users,
    expires  timestamptz NOT NULL
);

CREATE TABLE citebox.attempts (
    key     text PRIMARY KEY,  -- a hash of a client's address or of a name, which may be a password typed too early
    count   integer NOT NULL,
    latest  timestamptz NOT NULL
);
CREATE INDEX ON citebox.attempts (latest);
