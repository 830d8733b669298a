"""Running the named queries in `sql/queries`. Every string is escaped on its way in and restored on its way out."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import psycopg

from citebox.db.escapes import escape, unescape

Row = dict[str, Any]
Connection = psycopg.Connection[Row]

SQL = files("citebox") / "sql"


@cache
def _named_queries() -> dict[str, bytes]:
    """Each query's text by its name. A name that is used twice is refused, as one query would hide the other."""
    queries: dict[str, bytes] = {}
    for file in (SQL / "queries").iterdir():
        if file.name.endswith(".sql"):
            _, *parts = re.split(r"^-- name: (\w+)$", file.read_text("utf-8"), flags=re.MULTILINE)
            for name, text in zip(parts[::2], parts[1::2], strict=True):
                if name in queries:
                    raise ValueError(f'Two queries are named "{name}", one of them in {file.name}. Rename one.')
                queries[name] = text.encode()
    return queries


class Transaction(NamedTuple):
    """An open transaction, which runs queries by their names."""

    connection: Connection

    def rows(self, query: str, /, **parameters: object) -> list[Row]:
        """Runs a query, and returns its rows."""
        cursor = self.connection.execute(_named_queries()[query], escape(parameters), binary=True)
        return [unescape(row) for row in cursor.fetchall()]

    def row(self, query: str, /, **parameters: object) -> Row:
        """The row of a query that always gives exactly one."""
        [row] = self.rows(query, **parameters)
        return row

    def run(self, query: str, /, **parameters: object) -> None:
        """Runs a query whose rows are not needed."""
        self.connection.execute(_named_queries()[query], escape(parameters))

    def run_for_each(self, query: str, rows: Iterable[Mapping[str, object]], /, **shared: object) -> None:
        """Runs a query once for each row, in a single exchange with the server."""
        self.connection.cursor().executemany(_named_queries()[query], (escape({**row, **shared}) for row in rows))
