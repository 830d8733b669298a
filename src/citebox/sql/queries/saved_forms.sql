-- name: list_saved_forms
SELECT name, revision, title, text, who, saved FROM citebox.saved_forms ORDER BY name

-- name: find_saved_form
SELECT name, revision, title, text, who, saved FROM citebox.saved_forms WHERE name = %(name)s

-- name: keep_saved_form
-- Gives no row where the name is taken by any revision but the one that is to be replaced.
INSERT INTO citebox.saved_forms AS kept (name, title, text, who) VALUES (%(name)s, %(title)s, %(text)s, %(who)s)
ON CONFLICT (name) DO UPDATE
SET revision = DEFAULT, title = excluded.title, text = excluded.text, who = excluded.who, saved = now()
WHERE kept.revision = %(replaces)s::bigint
RETURNING name, revision, title, text, who, saved

-- name: remove_saved_form
DELETE FROM citebox.saved_forms WHERE name = %(name)s AND revision = %(revision)s RETURNING name
