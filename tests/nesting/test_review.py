"""Decisions on nested values, and where they show."""

import copy
import io
import json

import openpyxl
from playwright.sync_api import expect

from citebox import db, review
from citebox.extractor.answers import load_answers
from citebox.model.case import Dossier
from citebox.review import service
from citebox.web.cards import card
from tests.nesting.regatta import DATA, DOCUMENT, FORM, SCHEMA, quoted
from tests.review.conftest import office, shared  # noqa: F401
from tests.review.office import ADMIN, ANA, BO, Office, Slip, words
from tests.run.cases import extracted
from tests.web.conftest import app, enter, start  # noqa: F401
from tests.web.screen import at, saved


def stored(office, data=DATA, form=FORM):  # noqa: F811
    case = extracted(form, DOCUMENT, engine=load_answers(quoted(data), form))
    db.save_case(office.db, Dossier(case, form, (DOCUMENT,)), review.settle)
    return Slip(office, service.case_id(office.service, case.case), case.case)


def boats(slip):
    fleets = (fleet for race in slip.case.data["races"] for fleet in race["fleets"])
    return [[one["boatDetails"]["boat"] for one in fleet["results"]] for fleet in fleets]


def test_rows_are_added_to_their_holder_moved_and_removed_with_it(office):  # noqa: F811
    data = copy.deepcopy(DATA)
    data["races"][1]["fleets"][0]["results"].pop()
    slip = stored(office, data)
    added = slip.do("add", "races.1.fleets.0.results", column="boatDetails.boat", selection=words("Dabchick", DOCUMENT))
    assert added.item.path == "races.1.fleets.0.results.1.boatDetails.boat"
    slip.do("add", "races.1.fleets.0.results.1.flags", selection=words("DNF", DOCUMENT))
    slip.do("correct", "races.0.fleets.0.results.1._parent", typed=2)
    assert boats(slip) == [["Petrel"], ["Sea Thrift", "Minnow"], ["Skua", "Dabchick"]]

    shown = slip.item("races.1.race").version
    slip.do("remove", "races.0")
    assert slip.item("races.1.fleets.0.results", version=shown).path == "races.0.fleets.0.results"
    assert boats(slip) == [["Skua", "Dabchick"]] and slip.case.cell("races.0.fleets.0.results.1.flags.0").value == "DNF"
    slip.undo()
    assert boats(stored(office, data)) == [["Petrel"], ["Sea Thrift", "Minnow"], ["Skua", "Dabchick"]]


def test_a_holder_whose_only_value_is_struck_keeps_its_rows(office):  # noqa: F811
    slip = stored(office)
    slip.do("absent", "races.1.race")
    assert slip.case.data["races"][1] == DATA["races"][1] | {"race": None}


def test_two_reviewers_answers_merge_in_the_nested_shape(office):  # noqa: F811
    data = {"host": DATA["host"], "races": DATA["races"][1:]}
    slip = stored(office, data, FORM.model_copy(update={"review": "dual"}))
    shown = card(office.service, slip.item("races.fleets.results"), service.overview(office.service, ANA, slip.id))
    assert (shown.grid.columns[0], shown.grid.rows[0].label) == ("Belongs to", "1.1.1")
    while (path := slip.doubts(ANA)[0]) != service.HAND_IN:
        slip.do(slip.item(path).actions[0], path)
    for path in slip.queue(BO):
        actions = slip.item(path, BO).actions
        slip.do("accept_rest" if "accept_rest" in actions else actions[0], path, BO)
    for user in (ANA, BO):
        slip.do("hand_in", service.HAND_IN, user)
    assert slip.case.data == data and not slip.case.needs_review


def test_a_nested_value_that_is_corrected_in_the_app_reaches_the_report_the_data_and_the_export(app, enter):  # noqa: F811
    path, data = "races.0.fleets.1.results.0.points", copy.deepcopy(DATA)
    data["races"][0]["fleets"][1]["results"][0]["points"] = 1
    slip = stored(Office(app.service), data)
    page = enter(app, f"/cases/{slip.id}/review?open={path}")
    at(page, path)
    expect(page.locator("#item")).to_contain_text("Races › Fleets › Results, row 1.2.1: Points")
    page.keyboard.type("c2.5")
    page.keyboard.press("Shift+Enter")
    saved(page, "2.5")

    assert app.client().get(f"/cases/{slip.id}/download/json").json()["data"] == DATA
    page.goto(f"/cases/{slip.id}")
    expect(page.locator(f'.holder .holder [data-path="{path}"]')).to_contain_text("2.5")
    book = openpyxl.load_workbook(io.BytesIO(app.client().get("/export/xlsx?form=regatta").content))
    header, *rows = book["races.fleets.results"].values
    row = next(dict(zip(header, row, strict=True)) for row in rows if "races.0.fleets.1.results.0" in row)
    assert (row["points"], row["points.review"], row["boatDetails.boat"]) == (2.5, "corrected", "Minnow")


def test_a_schema_is_saved_under_its_title(office):  # noqa: F811
    kept = service.save_form(office.service, ADMIN, json.dumps(SCHEMA), None)
    assert kept.name == "regatta" and service.typed_form(kept.text).fields == FORM.fields
    service.remove_form(office.service, ADMIN, kept.name, kept.revision)
