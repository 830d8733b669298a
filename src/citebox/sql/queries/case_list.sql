-- name: stamp_case_list
-- Sums, and not the greatest of a sequence, since transactions do not commit in the order of their numbers.
SELECT md5(concat_ws(' ',
    (SELECT row(count(*), sum(id), sum(revision)) FROM citebox.cases),
    (SELECT row(count(*), count(ended), max(id), max(doing), sum(share)) FROM citebox.jobs),
    (SELECT count(*) FROM citebox.batches WHERE seen),
    ARRAY(SELECT (case_id, who) FROM citebox.holds ORDER BY case_id, who),
    (SELECT count(*) FROM citebox.workers WHERE alive > now())
)) AS stamp

-- name: count_filtered_cases
SELECT form, count(*) FROM citebox.filtered_cases(%(filter)s) AS picked JOIN citebox.runs ON runs.id = picked.run_id
GROUP BY form ORDER BY form

-- name: count_unindexed_cases
SELECT count(*) FROM citebox.cases WHERE unindexed

-- name: find_filtered_entry
SELECT FROM citebox.queue JOIN citebox.filtered_cases(%(filter)s) AS picked ON picked.id = case_id
WHERE audience = %(audience)s LIMIT 1

-- name: list_uploads
-- The latest that made a case, and the chosen one however old it is.
SELECT upload AS id, submitted, cases, (
    SELECT CASE WHEN latest.cases = 1 THEN one.name ELSE file.name END
    FROM citebox.cases AS one JOIN citebox.run_documents AS file USING (run_id)
    WHERE one.id = first_id ORDER BY file.replaced, file.position LIMIT 1
) AS first
FROM (
    SELECT upload, min(submitted) AS submitted, min(case_id) AS first_id, count(*) AS cases
    FROM citebox.case_uploads GROUP BY upload HAVING bool_or(made) OR upload = %(chosen)s
    ORDER BY upload = %(chosen)s DESC, submitted DESC LIMIT %(limit)s
) AS latest
ORDER BY submitted DESC

-- name: list_case_forms
-- Until both reviewers of a dual review have handed in, its stored values are the engine's, which nobody may be shown.
SELECT cases.id AS case_id, run_id, form_id FROM citebox.cases JOIN citebox.runs ON runs.id = run_id
WHERE cases.id = ANY(%(case_ids)s::bigint[]) AND stage <> 'answering'

-- name: load_form_definition
SELECT definition FROM citebox.forms WHERE id = %(id)s

-- name: load_field_summaries
SELECT wanted.case_id, wanted.form_id, wanted.name, wanted.column_name, status, needs_review, reasons, review,
       coalesce(to_jsonb(given.values[:%(most)s]), '[]') AS values, given.total,
       reasons @> '[{"code": "presumed"}]' OR given.is_presumed AS is_presumed
FROM ROWS FROM (
    json_to_recordset(%(wanted)s) AS (case_id bigint, run_id bigint, form_id text, name text, column_name text)
) WITH ORDINALITY AS wanted
JOIN citebox.fields USING (run_id, name), LATERAL (
    SELECT array_agg(value ORDER BY row_index) FILTER (WHERE value IS NOT NULL) AS values, count(*) AS total,
           count(*) FILTER (WHERE reasons @> '[{"code": "presumed"}]') > 0 AS is_presumed
    FROM citebox.cells
    WHERE (run_id, field) = (wanted.run_id, wanted.name) AND column_name IS NOT DISTINCT FROM wanted.column_name
) AS given
ORDER BY ordinality
