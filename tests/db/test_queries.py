from pathlib import Path

import pytest

import citebox
from citebox.db import queries


def test_two_queries_of_one_name_are_refused(tmp_path, monkeypatch):
    (tmp_path / "queries").mkdir()
    for file in ("one.sql", "other.sql"):
        (tmp_path / "queries" / file).write_text("-- name: count_cases\nSELECT 1\n")
    monkeypatch.setattr(queries, "SQL", tmp_path)
    with pytest.raises(ValueError, match='named "count_cases"'):
        queries._named_queries.__wrapped__()


def test_every_query_is_named_by_some_code():
    code = "".join(file.read_text("utf-8") for file in Path(citebox.__file__).parent.rglob("*.py"))
    assert [name for name in queries._named_queries() if f'"{name}"' not in code] == []
