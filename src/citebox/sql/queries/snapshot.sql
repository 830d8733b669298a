-- name: list_form_versions
SELECT definition, used.cases
FROM (
    SELECT form_id, max(runs.id) AS latest, count(*) AS cases
    FROM citebox.filtered_cases(%(filter)s) AS picked
    JOIN citebox.cases USING (id) JOIN citebox.runs ON runs.id = cases.run_id
    WHERE form = %(form)s AND cases.name = coalesce(%(only)s, cases.name)
    GROUP BY form_id
) AS used
JOIN citebox.forms ON forms.id = form_id
ORDER BY latest DESC

-- name: list_cases_of_form
SELECT cases.id, cases.name
FROM citebox.filtered_cases(%(filter)s) AS picked JOIN citebox.cases USING (id) JOIN citebox.runs ON runs.id = cases.run_id
WHERE form = %(form)s AND cases.name = coalesce(%(only)s, cases.name) AND cases.name > %(after)s
ORDER BY cases.name LIMIT %(limit)s
