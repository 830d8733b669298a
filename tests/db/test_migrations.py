import shutil
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from citebox.config import Settings
from citebox.db import connect, load_case, migrations
from citebox.errors import UnavailableError
from tests.db.dossiers import count, dossier_of, query, save_case

KNOWN = len(list(migrations.MIGRATIONS.iterdir()))


def applied(url):
    with connect(Settings(database_url=url)) as db:
        return count(db, "migrations")


@pytest.fixture
def next_migration(tmp_path, monkeypatch):
    folder = shutil.copytree(migrations.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(migrations, "MIGRATIONS", folder)
    return folder / "9001_next.sql"


def test_commands_that_meet_a_new_database_at_once_migrate_it_once(bare_database_url):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(applied, [bare_database_url] * 4)) == [KNOWN] * 4


def test_a_later_migration_is_applied_to_a_database_with_cases(db, database_url, next_migration):
    save_case(db, dossier_of())
    next_migration.write_text("ALTER TABLE citebox.cells ADD remark text DEFAULT '100%';")
    assert applied(database_url) == applied(database_url) == KNOWN + 1
    assert query(db, "SELECT remark FROM cells") == [("100%",)]
    assert load_case(db, "slip") == dossier_of()


def test_a_migration_that_fails_leaves_nothing_behind(bare_database_url, next_migration):
    next_migration.write_text("SELECT 1 / 0")
    with pytest.raises(UnavailableError, match="division by zero"):
        applied(bare_database_url)
    with psycopg.connect(bare_database_url) as connection:
        assert connection.execute("SELECT to_regnamespace('citebox')").fetchone() == (None,)


def test_an_upgrade_that_fails_halfway_leaves_the_cases_as_they_were(db, database_url, next_migration):
    save_case(db, dossier_of())
    next_migration.write_text("ALTER TABLE citebox.cells DROP proposed")
    next_migration.with_name("9002_failing.sql").write_text("SELECT 1 / 0")
    with pytest.raises(UnavailableError, match="division by zero"):
        applied(database_url)
    assert (count(db, "migrations"), load_case(db, "slip")) == (KNOWN, dossier_of())


def test_commands_that_start_during_an_upgrade_wait_for_it_and_do_not_repeat_it(db, database_url, next_migration):
    next_migration.write_text("INSERT INTO citebox.cases (name) VALUES (random()::text); SELECT pg_sleep(0.2)")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(applied, [database_url] * 4)) == [KNOWN + 1] * 4
    assert count(db, "cases") == 1


def test_an_older_citebox_refuses_a_newer_database(database_url, next_migration):
    next_migration.write_text("SELECT 1")
    applied(database_url)
    next_migration.unlink()
    with pytest.raises(UnavailableError, match=r"newer citebox.*upgrade citebox"):
        applied(database_url)


def test_other_tables_of_the_same_names_are_left_alone(bare_database_url):
    with psycopg.connect(bare_database_url, autocommit=True) as connection:
        connection.execute("CREATE TABLE public.cases AS SELECT 'theirs'; CREATE TABLE public.migrations ()")
        with connect(Settings(database_url=bare_database_url + "&options=-csearch_path%3Dpublic")) as db:
            save_case(db, dossier_of())
            assert load_case(db, "slip") == dossier_of()
        assert connection.execute("SELECT * FROM public.cases").fetchall() == [("theirs",)]


def test_a_user_without_rights_is_told_what_to_ask_for_and_that_is_enough(postgres, bare_database_url):
    postgres.execute("CREATE ROLE clerk LOGIN")
    url = bare_database_url.replace("citebox@", "clerk@")
    with pytest.raises(UnavailableError, match='a schema named "citebox" that this user owns'):
        applied(url)
    with psycopg.connect(bare_database_url) as connection:
        connection.execute("CREATE SCHEMA citebox AUTHORIZATION clerk")
    with connect(Settings(database_url=url)) as db:
        save_case(db, dossier_of())
        assert load_case(db, "slip") == dossier_of()
