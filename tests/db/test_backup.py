import json
import random
import shutil
import signal
import stat
import zipfile
from pathlib import Path

import psycopg
import pytest

from citebox.config import Settings
from citebox.db import ReplyCache, backup, connect, load_case
from citebox.db.archive import checked_archive
from citebox.db.backup import restore_backup, save_backup
from citebox.db.deletion import delete_case
from citebox.errors import UnavailableError, UsageError
from citebox.review import service
from tests.builders import document_of
from tests.db.contents import contents, definitions
from tests.db.dossiers import count, dossier_of, query, save_case
from tests.db.test_migrations import next_migration  # noqa: F401
from tests.review.office import SLIP, Office, lines, said, stating

FILE = Path("office.backup")
AWKWARD = document_of("Tab\there, \\N, a NUL \0, and\r\n\\.\n'; DROP TABLE cases; --", name="odd.txt")


@pytest.fixture
def saved(db):
    """A database with something of everything, and its backup."""
    office = Office(service.ReviewService(db))
    slip = office.run("slip", [SLIP, AWKWARD], total=stating(said("25.00", "Total 25.00")), lines=lines("Tar 7.00"))
    slip.do("accept", "total")
    ReplyCache(db).put("key", "{}", [SLIP.id])
    query(db, "INSERT INTO citebox.users VALUES ('ana', 'admin', 'a hash') RETURNING name")
    save_backup(db, FILE)
    return db


@pytest.fixture
def other(postgres, bare_database_url):
    """Another database, whose user owns the schema and may do nothing else."""
    role = "keeper_" + bare_database_url.split("/")[3].partition("?")[0]
    postgres.execute("CREATE ROLE {} LOGIN", role)
    with psycopg.connect(bare_database_url) as connection:
        connection.execute(f"CREATE SCHEMA citebox AUTHORIZATION {role}")
    with connect(Settings(database_url=bare_database_url.replace("citebox@", f"{role}@"))) as database:
        yield database


def rewrite(edit_manifest=lambda manifest: None, **tables):
    with zipfile.ZipFile(FILE) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    edit_manifest(manifest := json.loads(members["manifest.json"]))
    members |= {"manifest.json": json.dumps(manifest)} | {f"tables/{name}": data for name, data in tables.items()}
    with zipfile.ZipFile(FILE, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)


def test_a_backup_restores_every_row_and_rule_without_a_superuser(saved, other):
    restore_backup(other, FILE)

    assert contents(other) == contents(saved)
    assert definitions(other) == definitions(saved)
    assert load_case(other, "slip") == load_case(saved, "slip")
    assert stat.S_IMODE(FILE.stat().st_mode) == 0o600


def test_work_goes_on_after_a_restore_of_a_restore(saved, other):
    restore_backup(other, FILE)
    save_backup(other, FILE)
    restore_backup(other, FILE, replace=True)

    save_case(other, dossier_of("next"))
    delete_case(other, service.case_id(service.ReviewService(other), "slip"))

    assert query(other, "SELECT id, name FROM citebox.cases") == [(2, "next")]


def test_data_is_replaced_only_when_that_is_asked_for(saved):
    before = contents(saved)
    save_case(saved, dossier_of("later"))
    with pytest.raises(UsageError, match=r"There is data in .*cases.*--replace"):
        restore_backup(saved, FILE)
    assert count(saved, "cases") == 2

    restore_backup(saved, FILE, replace=True)

    assert contents(saved) == before


def test_an_older_backup_is_restored_as_it_was_and_then_migrated(saved, other, next_migration):  # noqa: F811
    next_migration.write_text(
        "ALTER TABLE citebox.users RENAME name TO login;"
        "CREATE TYPE citebox.mood AS ENUM ('calm');"
        "CREATE TABLE citebox.moods AS SELECT name, 'calm'::citebox.mood FROM citebox.cases"
    )
    for _ in range(2):
        restore_backup(other, FILE, replace=True)
        assert query(other, "SELECT login, name, mood FROM citebox.users, citebox.moods") == [("ana", "slip", "calm")]
    assert load_case(other, "slip") == load_case(saved, "slip")

    save_backup(other, FILE)
    next_migration.unlink()
    with pytest.raises(UnavailableError, match=r"made by a newer citebox.*Upgrade"):
        restore_backup(saved, FILE, replace=True)


def test_a_restore_that_fails_at_its_last_step_changes_nothing(saved, next_migration):  # noqa: F811
    save_case(saved, dossier_of("later"))
    before = contents(saved), definitions(saved)
    next_migration.write_text("SELECT 1 / 0")

    with pytest.raises(UnavailableError, match="division by zero"):
        restore_backup(saved, FILE, replace=True)

    assert (contents(saved), definitions(saved)) == before
    save_case(saved, dossier_of("latest"))


def test_a_backup_is_of_one_moment(saved, other, monkeypatch):
    before, save = contents(saved), backup._save

    def save_amid_work(transaction, table, archive):
        if table["name"] == "cells":
            save_case(saved, dossier_of("later"))
            delete_case(saved, 1)
        return save(transaction, table, archive)

    monkeypatch.setattr(backup, "_save", save_amid_work)
    save_backup(saved, FILE)
    restore_backup(other, FILE)

    assert contents(other) == before != contents(saved)


def test_an_interrupted_backup_leaves_the_earlier_one_and_nothing_else(saved, monkeypatch):
    before = FILE.read_bytes()
    monkeypatch.setattr(backup, "_save", lambda *_: signal.raise_signal(signal.SIGINT))

    with pytest.raises(KeyboardInterrupt):
        save_backup(saved, FILE)

    assert [(path.name, path.read_bytes()) for path in Path().iterdir() if path.is_file()] == [(FILE.name, before)]


def test_a_backup_never_takes_the_place_of_another_kind_of_file(db):
    Path("deed.pdf").write_text("%PDF-")
    for name, cause in (("deed.pdf", "is no backup"), (".", "is no backup"), ("absent/file", "no folder absent")):
        with pytest.raises(UsageError, match=cause):
            save_backup(db, Path(name))
    assert Path("deed.pdf").read_text() == "%PDF-"


def test_damage_to_any_byte_is_refused_or_does_no_harm(saved):
    def read():
        with checked_archive(FILE) as (archive, manifest):
            return manifest, [archive.read(f"tables/{table}") for table in manifest.tables]

    whole, sound, chance, refused = FILE.read_bytes(), read(), random.Random(3), 0
    for at in chance.sample(range(len(whole)), 150):
        for data in (whole[:at], whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :]):
            FILE.write_bytes(data)
            try:
                assert read() == sound
            except UsageError as error:
                refused += "is damaged" in str(error)
    assert refused > 200


def test_a_backup_that_was_tampered_with_is_refused_and_runs_no_sql(saved):
    before, attack = contents(saved), "name) FROM PROGRAM 'true'; DROP TABLE citebox.users; --"
    shutil.copy(FILE, "sound")
    with zipfile.ZipFile(FILE) as archive:
        no_rows = archive.read("tables/attempts")
    for edit, tables in (
        (lambda manifest: manifest["tables"]["users"].update(columns=[attack]), {}),
        (lambda manifest: manifest["tables"].pop("users"), {}),
        (lambda manifest: manifest["tables"]["pages"].update(rows=0), {"pages": no_rows}),
        (lambda manifest: None, {"users": no_rows}),
        (lambda manifest: None, {"users": attack}),
    ):
        shutil.copy("sound", FILE)
        rewrite(edit, **tables)
        with pytest.raises(UsageError, match=r"is damaged.*Nothing was changed"):
            restore_backup(saved, FILE, replace=True)
    rewrite(lambda manifest: manifest.update(format=2, tables="of another shape"))
    with pytest.raises(UnavailableError, match="newer citebox"):
        restore_backup(saved, FILE, replace=True)
    assert contents(saved) == before


def test_every_column_has_a_type_whose_binary_form_is_the_same_on_any_server(db):
    unusual = """
        SELECT relname, attname FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
        JOIN pg_type ON pg_type.oid = atttypid
        WHERE relnamespace = 'citebox'::regnamespace AND relkind = 'r' AND attnum > 0
            AND typtype <> 'e' AND (typnamespace <> 'pg_catalog'::regnamespace OR typname ~ '^_?(reg|oid|money)')"""
    assert query(db, unusual) == []
