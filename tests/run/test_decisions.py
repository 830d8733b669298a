"""What a reviewer's decisions do to the scope and the stages, through the stored case."""

import pytest

from citebox.config import Settings
from citebox.extractor.local import LocalEngine
from citebox.model.form import Form
from citebox.ocr import Reader
from citebox.review import service
from citebox.run.cases import extract_cases
from citebox.run.engines import StartedEngine
from citebox.run.workspace import Watcher, Workspace
from citebox.system.paths import gather
from tests.review.office import Office, Slip, words
from tests.run.cases import CHART, EARLY, LATE, UNDATED

MARGIN = "In the margin: 2031-02-02 and 2031-07-07."


@pytest.fixture
def extract(db, tmp_path):
    def extract(form, *notes):
        (tmp_path / "notes.txt").write_text("\n\n".join(notes))
        settings, engine = Settings(_env_file=None), StartedEngine("local", LocalEngine(), "")
        form = Form.model_validate({"form": "test", "locale": "en-US"} | form)
        with Reader(settings) as reader:
            workspace, files = Workspace(settings, reader, db, Watcher()), gather([tmp_path / "notes.txt"], "chart")
            list(extract_cases(workspace, [files], form, engine, None, {"since": "2031-03-01"}))
        office = Office(service.ReviewService(db))
        return Slip(office, service.case_id(office.service, "chart"), "chart")

    return extract


def at(chart, quote):
    return words(quote, chart.dossier.documents[0])


def pulses(chart):
    return [(cell.value, cell.needs_review) for cell in chart.case.fields["pulse"].items]


def scopes(chart):
    return [part.scope for part in chart.case.documents[0].parts]


@pytest.fixture
def chart(extract):
    return extract(CHART, EARLY, LATE, f"{UNDATED}\nWeight: 75 kg\n{MARGIN}")


def test_dating_a_part_in_scope_releases_what_it_gave(chart):
    assert pulses(chart) == [(61, False), (62, True)]
    chart.do("correct", "seen.1", selection=at(chart, "2031-07-07"))
    assert (scopes(chart), pulses(chart)) == (["out", "in", "in"], [(61, False), (62, False)])


def test_dating_it_out_of_scope_withdraws_what_it_gave_until_that_is_undone(chart):
    assert chart.case.cell("weight").status == "conflict"
    chart.do("correct", "seen.1", selection=at(chart, "2031-02-02"))
    assert (scopes(chart), pulses(chart), chart.queue()) == (["out", "in", "out"], [(61, False)], [])
    assert chart.case.cell("weight").value == "72 kg"
    chart.undo()
    assert (scopes(chart), pulses(chart)) == (["out", "in", "unknown"], [(61, False), (62, True)])


@pytest.mark.parametrize("action", ["remove", "absent"])
def test_taking_its_item_away_leaves_a_part_out(chart, action):
    chart.do(action, "seen.1")
    assert (scopes(chart), pulses(chart)) == (["out", "in", "out"], [(61, False)])


def test_a_part_that_was_never_read_asks_for_a_rerun_which_reads_it(extract):
    notes = (f"{EARLY}\n{MARGIN}", LATE)
    chart = extract(CHART, *notes)
    chart.do("add", "seen", selection=at(chart, "2031-07-07"))
    assert "Have the case read again" in chart.case.cell("weight").reasons[0].text
    assert chart.case.fields["pulse"].needs_review
    chart = extract(CHART, *notes)
    assert (scopes(chart), pulses(chart)) == (["in", "in"], [(60, False), (61, False)])


def test_a_rerun_asks_a_field_that_a_correction_made_apply(extract):
    fields = {
        "pulse": CHART["fields"]["pulse"] | {"many": False},
        "weight": CHART["fields"]["weight"] | {"when": "pulse > 99"},
    }
    form, note = {"inputs": CHART["inputs"], "fields": fields}, f"{LATE}\nAfter the stairs it was 120."
    chart = extract(form, note)
    assert chart.case.cell("weight").status == "not_applicable"
    chart.do("correct", "pulse", selection=at(chart, "120"))
    assert chart.case.cell("weight").reasons[0].code == "not_asked"
    assert extract(form, note).case.cell("weight").value == "72 kg"
