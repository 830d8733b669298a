-- The jobs that workers take.

CREATE TABLE citebox.batches (
    id          text PRIMARY KEY,
    form        text NOT NULL,
    definition  json NOT NULL,
    queue       text NOT NULL,  -- only workers that have the chosen model take from it
    model       text,           -- that model and its server, for people
    who         text,           -- null from the command line
    role        text,
    submitted   timestamptz NOT NULL DEFAULT now(),
    seen        boolean NOT NULL DEFAULT false
);
CREATE INDEX ON citebox.batches (who, submitted);

-- This table is the truth. procrastinate's hold only a ticket for each unfinished job, and can be made again from it.
CREATE TABLE citebox.jobs (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    batch_id    text NOT NULL REFERENCES citebox.batches ON DELETE CASCADE,
    label       text NOT NULL,
    case_key    text NOT NULL,  -- the case's name if it was given one, or else its identity
    request     json,           -- the inputs and options; null once it has ended
    submitted   timestamptz NOT NULL DEFAULT clock_timestamp(),
    state       text NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'running', 'done', 'failed')),
    ticket      bigint,         -- each attempt has a new one, and only its holder may save
    worker      bigint,
    deaths      integer NOT NULL DEFAULT 0,
    delays      integer NOT NULL DEFAULT 0,
    doing       text NOT NULL DEFAULT '',
    share       double precision NOT NULL DEFAULT 0,
    problems    text[] NOT NULL DEFAULT '{}',
    complete    boolean,
    documents   text[] NOT NULL DEFAULT '{}',  -- its files' ids, once it has begun and may have kept their readings
    case_id     bigint REFERENCES citebox.cases ON DELETE CASCADE,
    ended       timestamptz
);
CREATE INDEX ON citebox.jobs (batch_id, id);
CREATE INDEX ON citebox.jobs (case_key);
CREATE INDEX ON citebox.jobs (case_id);
CREATE INDEX ON citebox.jobs (worker) WHERE state = 'running';

CREATE TABLE citebox.job_files (
    job_id    bigint NOT NULL REFERENCES citebox.jobs ON DELETE CASCADE,
    position  integer NOT NULL,
    name      text NOT NULL,
    id        text NOT NULL,   -- the SHA-256 of the bytes as given
    data      bytea NOT NULL,  -- a locked PDF is held unlocked, so that no password is
    problem   text,
    PRIMARY KEY (job_id, position)
);
ALTER TABLE citebox.job_files ALTER data SET STORAGE EXTERNAL;

CREATE TABLE citebox.workers (
    id      bigint PRIMARY KEY,  -- procrastinate's
    host    text NOT NULL,
    pid     integer NOT NULL,
    model   text,
    queues  text[] NOT NULL,
    alive   timestamptz NOT NULL  -- until then, unless it is heard from again
);

-- A job that has not ended may be older than its case, so no foreign key can reach it.
CREATE FUNCTION citebox.drop_jobs() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM citebox.jobs WHERE case_key IN (OLD.name, OLD.identity);
    RETURN NULL;
END
$$;

CREATE TRIGGER jobs_go_with_case AFTER DELETE ON citebox.cases FOR EACH ROW EXECUTE FUNCTION citebox.drop_jobs();
