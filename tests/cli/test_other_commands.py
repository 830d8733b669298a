import subprocess
import sys
from pathlib import Path

import pytest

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


@pytest.mark.parametrize("command", ["report", "delete"])
def test_a_case_that_is_asked_for_by_its_file_is_offered_by_its_name(citebox, command):
    Path("march 3.txt").write_text(BILL)
    (case,) = citebox("extract", "march 3.txt", "--form", "bill.yaml", "--json").lines
    refused = citebox(command, "scans/march 3.txt")
    assert (refused.status, f'Did you mean "{case["case"]}"?' in refused.err) == (2, True)


def test_each_says_that_one_folder_is_one_case_and_a_batch_ends_with_what_needs_review(citebox):
    Path("scans").mkdir()
    Path("scans/a.txt").write_text(BILL)
    Path("scans/b.txt").write_text(BILL + "Amount due: $500.00\n")
    each = ("extract", "--each", "--form", "bill.yaml", "--json")
    assert "For a case of each file, give scans/*" in citebox(*each, "scans").err
    batch = citebox(*each, "scans/a.txt", "scans/b.txt").err
    assert "In need of review: 1. Review them with: citebox serve" in batch and "are one case" not in batch


def test_help_cuts_no_command_short(citebox):
    assert "..." not in citebox("--help").out.partition("Commands:")[2]


def test_help_imports_nothing_heavy():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "citebox", "--help"], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in run.stderr.splitlines()}
    assert "extract" in run.stdout and "typer" in imported
    assert not imported & {"numpy", "pydantic", "psycopg", "PIL", "openai", "weasyprint", "rapidocr", "rich"}


def test_the_command_reference_is_current():
    assert PAGE.read_text(encoding="utf-8").endswith(reference()), "run scripts/make_command_reference.py"
