"""`citebox serve` and `citebox account`."""

import io
import os
import re
import subprocess
import sys

import httpx2

from tests.cli.conftest import citebox as citebox
from tests.web.app import PASSWORD, log_in


def test_serve_prints_one_link_that_opens_the_case_list_and_stops_when_told(database_url):
    environment = os.environ | {"CITEBOX_DATABASE_URL": database_url, "CITEBOX_LOG_LEVEL": "debug"}
    command = [sys.executable, "-m", "citebox", "serve", "--port", "0"]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            link = server.stdout.readline().strip()
            token = re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=([\w-]{43})", link)[1]
            assert "No cases yet" in httpx2.get(link, trust_env=False, timeout=60).text
        finally:
            server.terminate()
        rest = "".join(server.communicate())
    assert server.returncode == 0
    assert token not in rest


def test_accounts_are_added_changed_and_disabled_with_passwords_from_standard_input(citebox, app, monkeypatch):
    def with_password(password, *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO(f"{password}\n"))
        return citebox("account", *arguments)

    assert with_password("short", "add", "Ines").status == 2
    assert with_password(PASSWORD, "add", "Ines").status == 0
    assert citebox("account", "add", "olek", "--password", PASSWORD).status == 2
    assert with_password("another long one", "change", "ines", "--role", "admin", "--new-password").status == 0
    assert log_in(app.stranger(), "ines").status_code == 401
    assert "only admin" in citebox("account", "disable", "ines").err
    app.account("zora", "admin")
    assert citebox("account", "disable", "ines").status == 0
    assert citebox("account", "list").out.split()[3:6] == ["ines", "admin", "disabled"]
    assert citebox("account", "change", "ines", "--enable").status == 0
    assert log_in(app.stranger(), "ines", "another long one").status_code == 303
    assert 'did you mean "ines"' in citebox("account", "disable", "iness").err
