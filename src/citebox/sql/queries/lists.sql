-- name: list_cases
SELECT page.id AS case_id, page.name AS case, page.run_id AS cursor, stage, seats, open,
       (SELECT nullif(form, '') AS form FROM citebox.runs WHERE id = page.run_id),
       EXISTS (SELECT FROM citebox.unsorted WHERE id = page.id) AS unsorted,
       (SELECT started FROM citebox.runs WHERE id = page.run_id),
       (SELECT namesake FROM citebox.namesakes WHERE name = page.name),
       ARRAY(SELECT name FROM citebox.run_documents WHERE run_id = page.run_id AND NOT replaced ORDER BY position)
           AS documents,
       (SELECT json_agg(counts) FROM (
            SELECT audience, CASE rank WHEN %(audit_rank)s THEN 'sample' ELSE kind END AS kind, count(*)
            FROM citebox.queue WHERE case_id = page.id GROUP BY 1, 2
       ) AS counts) AS waiting
FROM (
    SELECT id FROM citebox.filtered_cases(%(filter)s) WHERE run_id < %(after)s ORDER BY run_id DESC LIMIT %(limit)s
) AS picked
JOIN citebox.cases AS page USING (id)
ORDER BY page.run_id DESC

-- name: list_audiences
-- Steps through the index from one audience to the next, where DISTINCT would read every entry.
WITH RECURSIVE found AS (
    (SELECT audience FROM citebox.queue ORDER BY audience LIMIT 1)
    UNION ALL
    SELECT (SELECT audience FROM citebox.queue WHERE audience > found.audience ORDER BY audience LIMIT 1)
    FROM found WHERE audience IS NOT NULL
)
SELECT audience FROM found WHERE audience IS NOT NULL

-- name: count_pairs
SELECT field, agreed, first, second, count(*) FROM citebox.pairs WHERE form = %(form)s
GROUP BY field, agreed, first, second ORDER BY min(position)

-- name: list_forms
WITH RECURSIVE found AS (
    (SELECT form FROM citebox.runs WHERE form > '' ORDER BY form LIMIT 1)
    UNION ALL
    SELECT (SELECT form FROM citebox.runs WHERE form > found.form ORDER BY form LIMIT 1) FROM found WHERE form IS NOT NULL
)
SELECT definition
FROM found JOIN citebox.forms ON id = (SELECT form_id FROM citebox.runs WHERE form = found.form ORDER BY id DESC LIMIT 1)
ORDER BY found.form
