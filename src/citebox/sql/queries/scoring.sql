-- name: set_audits
WITH dropped AS (DELETE FROM citebox.audits WHERE case_id = %(case_id)s)
INSERT INTO citebox.audits
SELECT case_id, form, engine, coalesce(%(method)s::text, model), %(calibrated)s, %(max_error)s, sampled.kind, sampled.wrong
FROM citebox.runs, json_to_recordset(%(sampled)s) AS sampled (kind text, wrong boolean)
WHERE runs.id = %(run_id)s

-- name: count_audits
SELECT form, engine, model, calibrated, max_error,
       count(*) FILTER (WHERE kind = 'accepted' AND wrong) AS errors,
       count(wrong) FILTER (WHERE kind = 'accepted') AS accepted,
       count(*) FILTER (WHERE kind = 'not_found' AND wrong) AS misses,
       count(wrong) FILTER (WHERE kind = 'not_found') AS not_found,
       count(*) - count(wrong) AS waiting
FROM citebox.audits WHERE %(form)s::text IS NULL OR form = %(form)s
GROUP BY form, engine, model, calibrated, max_error
ORDER BY form, calibrated DESC, engine, model, max_error

-- name: list_runs
SELECT runs.id, cases.name AS case,
       stage = 'answering' AND forms.definition ->> 'review' = 'dual_blind' AS blind,
       documents.ids AS documents, documents.names
FROM citebox.runs
JOIN citebox.cases ON cases.id = runs.case_id
JOIN citebox.forms ON forms.id = (SELECT form_id FROM citebox.runs WHERE id = cases.run_id),
LATERAL (
    SELECT array_agg(document_id ORDER BY position) AS ids, array_agg(name ORDER BY position) AS names
    FROM citebox.run_documents WHERE run_id = runs.id AND NOT replaced
) AS documents
WHERE runs.form = %(form)s
ORDER BY runs.id DESC

-- name: load_result
SELECT result, name, former_names[1] AS first_name FROM citebox.runs JOIN citebox.cases ON cases.id = case_id
WHERE runs.id = %(run_id)s
