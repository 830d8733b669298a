-- The cells that the random audit drew. Like the queue, it follows from the run and the decisions.

CREATE TABLE citebox.audits (
    case_id     bigint NOT NULL REFERENCES citebox.cases ON DELETE CASCADE,
    form        text NOT NULL,
    engine      text NOT NULL,
    model       text,
    calibrated  boolean NOT NULL,
    max_error   double precision NOT NULL,
    kind        text NOT NULL CHECK (kind IN ('accepted', 'not_found')),
    wrong       boolean  -- null until a person has decided
);
CREATE INDEX ON citebox.audits (case_id);
CREATE INDEX ON citebox.audits (form);
