-- What failed can be tried again without another upload. So a job that failed, or whose run another attempt may
-- better, keeps its `request`, and `job_files` keeps the files that no case has, until they are retried or dismissed.

CREATE VIEW citebox.failures AS
-- A job that made no case, or that waits for something to come back. A command may have read the same files since.
SELECT id AS job, NULL::integer AS position, state AS kind, label, problems
FROM citebox.jobs
WHERE request IS NOT NULL AND state IN ('failed', 'waiting') AND problems <> '{}'
    AND NOT EXISTS (SELECT FROM citebox.cases WHERE identity = case_key AND asked > submitted AND state = 'failed')
UNION ALL
-- A file that did not open, in a case that was made of the others.
SELECT jobs.id, position, 'unopened', job_files.name, ARRAY[problem]
FROM citebox.job_files JOIN citebox.jobs ON jobs.id = job_id JOIN citebox.cases ON cases.id = case_id
WHERE state = 'done' AND EXISTS (
    SELECT FROM citebox.run_documents AS listed
    WHERE listed.run_id = cases.run_id AND listed.name = job_files.name AND kind = 'unknown' AND NOT replaced
)
UNION ALL
-- A case in whose run a request to the model, or the reader, failed.
SELECT jobs.id, NULL, 'unfinished', cases.name, problems
FROM citebox.jobs JOIN citebox.cases ON cases.id = case_id JOIN citebox.runs ON runs.id = cases.run_id
WHERE request IS NOT NULL AND state = 'done' AND recipe IS NULL;
