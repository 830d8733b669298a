"""The backup of every release opens whole. It stands for users' data, so a failure is mended in the code or by a
migration, and never by making the files again. No result here is worked out anew and compared with an old one.
"""

import io
import json
import threading
from importlib.metadata import version
from pathlib import Path

import pytest
from pypdf import PdfReader

from citebox import jobs
from citebox.config import Settings
from citebox.db import load_case
from citebox.db.archive import checked_archive
from citebox.db.backup import restore_backup
from citebox.db.learning import learned_documents
from citebox.db.migrations import known_migrations
from citebox.db.search.backlog import index_backlog
from citebox.model.case_filter import CaseFilter
from citebox.model.user import OWNER, User
from citebox.ocr import page_image
from citebox.reports.html import render_html
from citebox.review import service, settle
from citebox.run.delivery import write_case
from tests.cli.conftest import citebox  # noqa: F401
from tests.db.contents import migration_digests

KEPT = Path(__file__).with_name("backups")
RELEASES = sorted({path.stem for path in KEPT.glob("*.backup")} | {version("citebox")})


def cut_to(given, expected):
    """Without the keys that later releases have added."""
    if isinstance(given, dict) and isinstance(expected, dict):
        return {key: cut_to(value, expected[key]) for key, value in given.items() if key in expected}
    if isinstance(given, list) and isinstance(expected, list) and len(given) == len(expected):
        return list(map(cut_to, given, expected))
    return given


def test_this_releases_backup_has_a_row_in_every_table():
    with checked_archive(KEPT / f"{version('citebox')}.backup") as (_, manifest):
        assert manifest.migrations == known_migrations().keys(), (
            "raise the version, and run scripts/make_kept_backup.py"
        )
        assert [name for name, table in manifest.tables.items() if not table.rows] == []


def kept(release):
    return json.loads((KEPT / f"{release}.json").read_text("utf-8"))


def answers(case):
    """What was read or decided. What rules conclude from that may improve."""
    return {path: (cell.value, cell.review) for path, cell in case.cells() if cell.inputs is None}


@pytest.mark.parametrize("release", RELEASES)
def test_migrations_have_no_gaps_and_none_that_was_released_is_changed(release):
    digests = migration_digests()
    assert list(digests) == [str(number + 1) for number in range(len(digests))]
    assert kept(release)["migrations"].items() <= digests.items(), "put the change in a new migration"


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_backup_opens_whole(release, db):
    expected, office = kept(release), service.ReviewService(db)

    assert restore_backup(db, KEPT / f"{release}.backup")[1] == []

    for case in expected["cases"]:
        dossier = load_case(db, case["case"])
        assert cut_to(dossier.case.model_dump(mode="json"), case) == case
        pages = {(document.id, page.number): page for document in dossier.documents for page in document.pages}
        for place in (place for _, cell in dossier.case.cells() for place in cell.evidence):
            assert pages[place.document, place.page].text[slice(*place.span)] == place.quote
        # The app and exports lay the stored decisions on the stored result again, by the stored form's rules.
        shown, failures = service.overview(office, OWNER, service.case_id(office, case["case"])).case, []
        assert answers(shown) == answers(dossier.case)
        render_html(dossier, page_image, failures.append)
        assert failures == []

    index_backlog(db, settle, threading.Event())
    for case in expected["cases"]:
        *_, page = load_case(db, case["case"]).documents[0].pages
        only = CaseFilter(search=" ".join(page.text.split()[-5:]))
        assert case["case"] in [one.case for one in service.list_cases(office, OWNER, only)]

    ana = service.signed_in(office, service.log_in(office, "ana", expected["password"], "127.0.0.1"))
    bo = service.token_holder(office, expected["token"])
    assert (ana, bo) == (User(name="ana", role="admin"), User(name="bo", role="reviewer"))

    docket = service.case_id(office, "docket")
    assert load_case(db, "docket").case.cell("fee").review.who == "bo"
    service.undo(office, bo, docket)
    assert load_case(db, "docket").case.cell("fee").status == "found"
    assert "bo" in service.overview(office, bo, service.case_id(office, "dual")).case.cell("fee").review.who
    assert [form.name for form in service.saved_forms(office)] == ["saved_docket"]

    receipt = load_case(db, "receipt")
    report = write_case(receipt, Path("out"))
    pages = PdfReader(io.BytesIO(report.with_name("report.pdf").read_bytes())).pages
    assert "data:image/" in report.read_text() and any(page.images for page in pages)
    assert receipt.case.cell("total").value in pages[0].extract_text()


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_model_does_its_waiting_job_and_its_labels_teach_again(release, db, citebox, monkeypatch):  # noqa: F811
    expected = kept(release)
    restore_backup(db, KEPT / f"{release}.backup")

    with jobs.working(Settings(), until_done=True) as worker:
        worker.wait()
    # These are the true values, after labels that every lesson had. A ranker may change its confidences as it likes.
    waiting = load_case(db, "waiting").case
    assert waiting.run.calibration.learned
    assert {path: cell.value for path, cell in waiting.cells()} == expected["waiting"]

    monkeypatch.setenv("CITEBOX_USE_READERS", "false")  # no label depends on them
    Path("docket.yaml").write_text(expected["form"])
    taught = learned_documents(db, "docket")
    assert citebox("learn", "--form=docket.yaml").status == 0
    assert learned_documents(db, "docket") >= taught > set()
