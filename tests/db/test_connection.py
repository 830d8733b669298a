import socket
import subprocess
import sys
import time
import traceback

import psycopg
import pytest

from citebox.config import Settings
from citebox.db import case_rows, connect, load_case
from citebox.errors import CiteboxError, UnavailableError, UsageError
from tests.builders import document_of
from tests.db.dossiers import count, dossier_of, found, query, save_case
from tests.manual import blocks, code_words

SECRET = "kittiwake"


def refusal(url):
    with pytest.raises(CiteboxError) as caught, connect(Settings(database_url=url)):
        pass
    assert "\n" not in str(caught.value)
    assert SECRET not in "".join(traceback.format_exception(caught.value))
    return caught.value


def drop_connections(url):
    with psycopg.connect(url, autocommit=True) as connection:
        others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        while connection.execute(f"SELECT pg_terminate_backend(pid) {others}").fetchall():
            time.sleep(0.01)


@pytest.fixture
def own_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held


@pytest.mark.parametrize(
    "url",
    [
        SECRET,
        " ",
        f"mysql://ann:{SECRET}@db.invalid/cases",
        f"postgresql://ann:{SECRET}%zz@db.invalid/cases",
        f"postgresql://ann:a@{SECRET}@db.invalid/cases",
        f"postgresql://ann:{SECRET}/a@db.invalid/cases",
        f"postgresql://ann:12/{SECRET}@db.invalid/cases",
        f"postgresql://ann:{SECRET}@db.invalid:port/cases",
        f"postgresql://ann:{SECRET}@[::1/cases",
        f"postgresql://ann:{SECRET}@db.invalid/cases?colour=red",
        f"postgresql://ann:{SECRET}%ff@db.invalid/cases",
    ],
)
def test_a_malformed_url_is_a_wrong_setting_and_is_not_echoed(url):
    error = refusal(url)
    assert isinstance(error, UsageError)
    assert "postgresql://user:password@host" in str(error)


def test_a_stopped_server_is_named_with_the_cause(own_port):
    port = own_port.getsockname()[1]
    error = refusal(f"postgresql://ann:{SECRET}@127.0.0.1:{port}/cases")
    assert error.exit_status == 3
    assert str(error).startswith(
        f'Cannot connect to the database "cases" on 127.0.0.1:{port}: Connection refused. Ask whoever runs'
    )


def test_a_server_that_never_answers_is_given_up(own_port):
    own_port.listen()
    url = f"postgresql://ann:{SECRET}@127.0.0.1:{own_port.getsockname()[1]}/cases?connect_timeout=2"
    assert "timeout" in str(refusal(url))


def test_a_missing_database_is_to_be_created(postgres):
    assert 'database "nowhere" does not exist. Ask whoever runs citebox to create it' in str(
        refusal(postgres.url("nowhere"))
    )


def test_a_wrong_password_is_named_and_the_right_one_works(postgres, db, database_url):
    postgres.execute("CREATE ROLE guarded LOGIN SUPERUSER PASSWORD 'p@ss/word'")
    rules = postgres.data / "pg_hba.conf"
    rules.write_text("local all guarded scram-sha-256\n" + rules.read_text())
    [(loaded,)] = query(db, "SELECT pg_conf_load_time()")
    postgres.execute("SELECT pg_reload_conf()")
    while query(db, "SELECT pg_conf_load_time()") == [(loaded,)]:
        time.sleep(0.01)

    error = refusal(database_url.replace("citebox@", f"guarded:{SECRET}@"))
    assert (
        'password authentication failed for user "guarded". Ask whoever runs citebox to check the user and password'
        in str(error)
    )
    with connect(Settings(database_url=database_url.replace("citebox@", "guarded:p%40ss%2Fword@"))) as guarded:
        assert count(guarded, "cases") == 0
        assert "p@ss" not in repr(guarded.address)


def test_an_encoding_that_cannot_hold_all_text_is_refused(postgres):
    postgres.execute("CREATE DATABASE latin TEMPLATE template0 ENCODING LATIN1")
    assert "is LATIN1" in str(refusal(postgres.url("latin")))


def test_a_database_without_an_encoding_holds_all_text(postgres):
    postgres.execute("CREATE DATABASE raw TEMPLATE template0 ENCODING SQL_ASCII")
    note = document_of("Señor 李\0")
    dossier = dossier_of("año", [note], {"who": found("Señor 李\0", "Señor 李\0", note)})
    with connect(Settings(database_url=postgres.url("raw"))) as db:
        save_case(db, dossier)
        assert load_case(db, "año") == dossier


def test_a_connection_dropped_while_idle_is_replaced(db, database_url):
    drop_connections(database_url)
    save_case(db, dossier_of())
    assert count(db, "cases") == 1


@pytest.mark.parametrize("mishap", ["lost", "interrupted"])
def test_a_save_that_is_cut_short_leaves_nothing(db, database_url, monkeypatch, caplog, mishap):
    evidence_rows = case_rows._evidence_rows

    def cut_short(*arguments):
        yield from evidence_rows(*arguments)
        if mishap == "interrupted":
            raise KeyboardInterrupt
        drop_connections(database_url)

    monkeypatch.setattr(case_rows, "_evidence_rows", cut_short)
    expected, text = (UnavailableError, "was lost") if mishap == "lost" else (KeyboardInterrupt, None)
    with pytest.raises(expected, match=text):
        save_case(db, dossier_of())
    assert [count(db, table) for table in ("cases", "runs", "cells", "documents")] == [0] * 4
    assert not caplog.records


def test_psql_opens_on_the_database(db, database_url, monkeypatch):
    save_case(db, dossier_of())
    monkeypatch.setenv("CITEBOX_DATABASE_URL", database_url)
    command = [sys.executable, "-m", "citebox.db", "-XAtc", "SELECT value, document FROM citations"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "40.00|slip.png\n"


def test_the_queries_in_the_docs_run(db):
    save_case(db, dossier_of("lunch"))
    examples = blocks("results.md", "sql")
    assert examples
    assert all(query(db, example) for example in examples)


def test_the_docs_name_every_table_and_each_column_of_the_evidence(db):
    columns = query(db, "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = 'citebox'")
    names = {table for table, _ in columns if not table.startswith("procrastinate")}
    names |= {column for table, column in columns if table in ("citations", "evidence_sources")}
    assert "bbox" in names and names - code_words("results.md") == set()
