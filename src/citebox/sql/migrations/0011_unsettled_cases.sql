-- Seats, the queue and agreement follow from a run and its decisions, by rules that have changed. SQL cannot work them
-- out, so the cases are marked, and the first command that reads cases settles them again. A decision of an
-- earlier run may have been made without a document that its case has now, and a correction that a second person accepted
-- was put down to them.

ALTER TABLE citebox.cases ADD unsettled boolean NOT NULL DEFAULT false;
UPDATE citebox.cases SET unsettled = true
WHERE EXISTS (
    SELECT FROM citebox.decisions WHERE case_id = cases.id AND (open OR stage <> 'single' OR run_id <> cases.run_id)
) OR (SELECT count(DISTINCT who) FROM citebox.decisions WHERE case_id = cases.id) > 1;
CREATE INDEX ON citebox.cases (id) WHERE unsettled;
