import subprocess
import sys
from pathlib import Path

from scripts.make_command_reference import PAGE, reference
from tests.cli.conftest import BILL
from tests.endpoint import answering, serve


def test_read_prints_a_line_for_each_document(citebox):
    (document,) = citebox("read", "bill.txt", "--json").lines
    (page,) = document["pages"]
    assert (document["name"], page["number"], page["source"], page["unread"]) == ("bill.txt", 1, "text", None)
    assert page["text"] == BILL
    assert page["words"][0] == {"text": "Harrow", "box": [], "confidence": 1.0}


def test_read_goes_on_after_a_file_that_fails(citebox):
    Path("empty.png").touch()
    done = citebox("read", "empty.png", "bill.txt")
    assert (done.status, "empty.png" in done.err, "Odile Marchetti" in done.out) == (1, True, True)


def test_a_document_cannot_drive_the_terminal(citebox):
    Path("sly.txt").write_text(BILL + "\x1b[2J [bold]x[/bold]\n")
    out = citebox("read", "sly.txt").out
    assert "\x1b" not in out and "[bold]x[/bold]" in out


def test_doctor_tries_everything_and_says_how_to_mend(citebox, monkeypatch):
    with serve(answering()) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        healthy = citebox("doctor")
    assert (healthy.status, len(server.requests), "MISSING" in healthy.out) == (0, 1, False)

    monkeypatch.delenv("CITEBOX_MODEL")
    monkeypatch.delenv("CITEBOX_DATABASE_URL")
    monkeypatch.setattr("citebox.db.binaries._folders", lambda: iter(()))
    ill = citebox("doctor")
    (missing,) = (line for line in ill.out.splitlines() if line.startswith("MISSING"))
    assert (ill.status, "Postgres" in missing, "install" in missing) == (3, True, True)


def test_help_imports_nothing_heavy():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "citebox", "--help"], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in run.stderr.splitlines()}
    assert "extract" in run.stdout and "typer" in imported
    assert not imported & {"numpy", "pydantic", "psycopg", "PIL", "openai", "weasyprint", "rapidocr", "rich"}


def test_the_command_reference_is_current():
    assert PAGE.read_text(encoding="utf-8").endswith(reference()), "run scripts/make_command_reference.py"
