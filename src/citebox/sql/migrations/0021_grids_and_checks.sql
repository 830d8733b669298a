-- A table and a failed check are now one question each, and a check says who has looked at it. The stored queues and
-- checks that this changes are worked out again by the first command that reads cases.
UPDATE citebox.cases SET unsettled = true
WHERE EXISTS (SELECT FROM citebox.queue WHERE case_id = cases.id AND kind = 'cell' AND path ~ '\.[0-9]')
    OR EXISTS (SELECT FROM citebox.runs WHERE id = cases.run_id AND checks @> '[{"result": "failed"}]');
