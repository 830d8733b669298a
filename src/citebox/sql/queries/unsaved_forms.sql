-- name: forget_unsaved_forms
DELETE FROM citebox.unsaved_forms WHERE touched < now() - %(lifetime)s

-- name: open_unsaved_form
INSERT INTO citebox.unsaved_forms (who, place, key) VALUES (%(who)s, %(place)s, %(key)s)
ON CONFLICT (who, place) DO UPDATE SET touched = now()
RETURNING place, key, unsaved, typed

-- name: list_unsaved_forms
SELECT place, key, unsaved, typed FROM citebox.unsaved_forms
WHERE who = %(who)s AND unsaved IS NOT NULL ORDER BY typed DESC

-- name: keep_unsaved_form
UPDATE citebox.unsaved_forms SET unsaved = %(unsaved)s, typed = now(), touched = now() WHERE key = %(key)s
RETURNING place
