-- Cells, seats, the queue and agreement follow from a run and its decisions, by rules that have changed. SQL cannot work
-- them out, so every case that has a decision is marked, and the first command that reads cases settles it again.
ALTER TABLE citebox.cases ADD unsettled boolean NOT NULL DEFAULT false;
UPDATE citebox.cases SET unsettled = true WHERE EXISTS (SELECT FROM citebox.decisions WHERE case_id = cases.id);
CREATE INDEX ON citebox.cases (id) WHERE unsettled;
