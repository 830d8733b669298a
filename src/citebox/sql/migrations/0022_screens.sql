-- The review screens that are open, and the cases that each holds.

-- Every screen says again what it holds every few seconds, so a crash or a backup may lose the rows. Its cases have no
-- foreign key, which would make each hand-out wait for decisions on them. The id of a deleted case is never used again.
CREATE UNLOGGED TABLE citebox.screens (
    who        text NOT NULL,
    id         text NOT NULL,  -- chosen by the browser, anew for each page that it loads
    session    text REFERENCES citebox.sessions ON DELETE CASCADE,  -- null for the holder of the start-up token
    until      timestamptz NOT NULL,
    closed     boolean NOT NULL DEFAULT false,  -- so that a request which was still on its way takes nothing
    case_id    bigint,  -- the case that it shows
    next_id    bigint,  -- the case that it has ready
    wanted_id  bigint,  -- the case that it waits for, having none. No other screen may keep that one ready.
    PRIMARY KEY (who, id)
);

CREATE VIEW citebox.holds AS
SELECT held.case_id, who, id AS screen, held.case_id IS NOT DISTINCT FROM screens.case_id AS shown
FROM citebox.screens, unnest(ARRAY[screens.case_id, next_id]) AS held (case_id)
WHERE held.case_id IS NOT NULL AND NOT closed AND until > statement_timestamp();
