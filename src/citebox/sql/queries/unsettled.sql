-- name: list_unsettled_cases
SELECT id FROM citebox.cases WHERE unsettled ORDER BY id

-- name: mark_settled
UPDATE citebox.cases SET unsettled = false WHERE id = %(case_id)s
