"""The cache of model replies, so that a rerun pays only for what is missing."""

from collections.abc import Sequence
from dataclasses import dataclass

from citebox.db.connection import Database


@dataclass(frozen=True)
class ReplyCache:
    """Stored model replies, by a hash of their request.

    Each is committed at once, so it outlives an interrupted run.
    """

    db: Database
    mode: str = ""
    """A reply that was kept in one mode is never found in another."""

    def get(self, key: str) -> str | None:
        """The stored reply to the request with this hash, if any."""
        with self.db.transaction() as transaction:
            found = transaction.rows("find_reply", key=self.mode + key)
        return str(found[0]["reply"]) if found else None

    def put(self, key: str, reply: str, documents: Sequence[str]) -> None:
        """Keeps `reply` in place of any earlier one. `documents` are the ids of those that the request showed."""
        key = self.mode + key
        with self.db.transaction() as transaction:
            transaction.run("hold_off_deleting")
            transaction.run("keep_reply", key=key, reply=reply)
            transaction.run_for_each("link_reply", ({"document_id": document} for document in documents), key=key)
