-- name: find_reusable_reading
SELECT id FROM citebox.readings
WHERE document_id = %(document_id)s AND reader = %(reader)s AND reusable
ORDER BY id LIMIT 1

-- name: has_reading
SELECT FROM citebox.readings WHERE id = %(id)s AND document_id = %(document_id)s

-- name: add_reading
INSERT INTO citebox.readings (document_id, reader, digest, reusable)
VALUES (%(document_id)s, %(reader)s, %(digest)s, %(reusable)s)
ON CONFLICT DO NOTHING
RETURNING id

-- name: find_same_reading
SELECT id FROM citebox.readings WHERE document_id = %(document_id)s AND reader = %(reader)s AND digest = %(digest)s

-- name: add_page
INSERT INTO citebox.pages
    (reading_id, number, source, text, aspect, angle, unread, retry, figures_left, words, structure)
VALUES (
    %(reading_id)s, %(number)s, %(source)s, %(text)s, %(aspect)s, %(angle)s, %(unread)s, %(retry)s, %(figures_left)s,
    %(words)b, %(structure)b
)

-- name: load_pages
SELECT number, source, text, aspect, angle, unread, retry, figures_left, words, structure
FROM citebox.pages WHERE reading_id = %(reading_id)s ORDER BY number
