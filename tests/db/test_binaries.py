import os
import sys

import pytest

from citebox.config import Settings
from citebox.db import binaries, connect, find_binaries, install_command, private_binaries
from citebox.errors import NoPostgresError

pytestmark = pytest.mark.integration

REAL = find_binaries()


def script(path, line):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A machine with nothing on its PATH, whose packages go to `packages/VERSION/bin`."""
    (tmp_path / "path").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "path"))
    monkeypatch.delenv("CONDA_PREFIX", raising=False)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(binaries, "USUAL_FOLDERS", [f"{tmp_path.relative_to('/')}/packages/*/bin"])
    return tmp_path


def install(machine, *versions):
    for version in versions:
        for name in ("postgres", "initdb"):
            script(machine / f"packages/{version}/bin/{name}", f"echo '{name} (PostgreSQL) {version} (Some 1.2)'")


def test_with_no_postgres_the_error_names_the_install_command_and_nothing_is_made(machine, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    script(machine / "path/apt-get", "")
    with pytest.raises(NoPostgresError, match="apt-get install -y postgresql"), connect(Settings()):
        pass
    assert not Settings().home.exists()


@pytest.mark.parametrize(
    ("platform", "tool", "user", "command"),
    [
        ("linux", "apt-get", 0, "apt-get install -y postgresql"),
        ("linux", "dnf", 1000, "sudo dnf install -y postgresql-server"),
        ("linux", "other", 1000, "conda install -c conda-forge postgresql"),
        ("darwin", "brew", 501, "brew install postgresql@17"),
    ],
)
def test_the_install_command_suits_the_platform(machine, monkeypatch, platform, tool, user, command):
    script(machine / "path" / tool, "")
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    assert install_command() == command


def test_the_newest_is_chosen_unless_the_data_folder_was_made_by_another(machine):
    install(machine, "9.6.24", "14.2", "16.11", "16.9")
    assert private_binaries(machine).version == "16.11"
    (machine / "postgres/data").mkdir(parents=True)
    (machine / "postgres/data/PG_VERSION").write_text("14\n")
    assert private_binaries(machine).version == "14.2"


def test_one_that_is_too_old_or_does_not_run_or_has_no_server_does_not_count(machine):
    install(machine, "12.1", "15.1", "16.1")
    script(machine / "packages/15.1/bin/postgres", "exit 127")
    (machine / "packages/16.1/bin/postgres").unlink()
    with pytest.raises(NoPostgresError):
        find_binaries()


def test_a_link_on_the_path_leads_to_the_real_folder(machine):
    (machine / "path/pg_ctl").symlink_to(REAL.folder / "pg_ctl")
    assert find_binaries() == REAL


def test_wrappers_on_the_path_are_passed_over_for_the_folder_that_pg_config_names(machine):
    for name in ("postgres", "initdb", "pg_ctl"):
        script(machine / "path" / name, f'exec "{REAL.folder / name}" "$@"')
    script(machine / "path/pg_config", f"echo '{REAL.folder}'")
    assert find_binaries() == REAL


def test_root_passes_over_an_installation_that_other_users_cannot_reach(machine, monkeypatch):
    hidden = machine / "hidden"
    hidden.mkdir(mode=0o700)
    install(hidden, "17.1")
    monkeypatch.setattr(binaries, "_folders", lambda: iter([hidden / "packages/17.1/bin", REAL.folder]))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert find_binaries().version == "17.1"
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    everyone_reaches_it = all(folder.stat().st_mode & 1 for folder in REAL.folder.parents)
    assert (find_binaries() == REAL) == everyone_reaches_it
