from concurrent.futures import ThreadPoolExecutor

from citebox.db import ReplyCache
from tests.db.dossiers import count, query


def test_a_reply_is_kept_by_its_key_whatever_it_holds(db):
    replies = ReplyCache(db)
    assert replies.get("a") is None
    replies.put("a", '{"quote": "\0 \ud83d \\u0000"}', ["doc"])
    replies.put("b", "", [])
    assert (replies.get("a"), replies.get("b")) == ('{"quote": "\0 \ud83d \\u0000"}', "")


def test_a_fresh_reply_replaces_the_old_and_remembers_every_document_behind_it(db):
    replies = ReplyCache(db)
    replies.put("a", "old", ["one", "one"])
    replies.put("a", "new", ["two", "one"])
    assert replies.get("a") == "new"
    assert query(db, "SELECT document_id FROM reply_documents ORDER BY 1") == [("one",), ("two",)]


def test_more_threads_than_connections_can_keep_replies(db):
    replies = ReplyCache(db)
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(lambda number: replies.put(str(number % 8), "reply", ["doc"]), range(48)))
    assert count(db, "replies") == 8
