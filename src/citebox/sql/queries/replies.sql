-- name: find_reply
SELECT reply FROM citebox.replies WHERE key = %(key)s

-- name: keep_reply
INSERT INTO citebox.replies (key, reply) VALUES (%(key)s, %(reply)s)
ON CONFLICT (key) DO UPDATE SET reply = excluded.reply, saved = now()

-- name: link_reply
INSERT INTO citebox.reply_documents (key, document_id) VALUES (%(key)s, %(document_id)s) ON CONFLICT DO NOTHING
