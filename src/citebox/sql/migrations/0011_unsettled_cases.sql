-- Seats, the queue and agreement follow from a run and its decisions, by rules that have changed. SQL cannot work them
-- out, so the cases are marked, and `citebox serve` settles them again when it starts.

ALTER TABLE citebox.cases ADD unsettled boolean NOT NULL DEFAULT false;
UPDATE citebox.cases SET unsettled = true
WHERE (open OR stage <> 'single') AND EXISTS (SELECT FROM citebox.decisions WHERE case_id = cases.id);
