"""The llm engine, with the local reader as its second opinion."""

import re

import pytest

from tests.endpoint import error, said, serve
from tests.learning.slips import slip

NEW = slip(900)


def reading(line="Settle at the quay", but=()):
    """A model that takes the amount from this line, except on the slips in `but`, where it takes the total."""

    def answer(request):
        label = "Total" if any(one.owed in request.text for one in but) else line
        carrier, owed = (re.search(pattern, request.text) for pattern in (r"Carrier: (.+ Ltd)", rf"{label}: \$(\S+)"))
        return {"carrier": [said(carrier[1], carrier[0])], "owed": [said(owed[1], owed[0])]}

    return answer


@pytest.fixture
def model(monkeypatch):
    with serve(reading()) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


def test_a_model_that_the_sure_local_reader_contradicts_goes_to_review_with_the_other_value(model, extract):
    fields = extract()["fields"]
    assert fields["owed"]["value"] == NEW.owed and fields["owed"]["needs_review"]
    assert fields["owed"]["reasons"][0]["code"] == "readers_differ"
    assert fields["owed"]["alternatives"][0]["value"] == NEW.total
    assert not fields["carrier"]["needs_review"]


def test_a_value_that_the_model_missed_goes_to_review_too(model, extract):
    model.script(lambda request: reading("Total")(request) | {"carrier": []})
    carrier = extract()["fields"]["carrier"]
    assert (carrier["status"], carrier["needs_review"]) == ("not_found", True)
    assert carrier["alternatives"][0]["value"] == NEW.carrier


def test_a_calibration_learns_what_the_second_opinion_is_worth_and_belongs_to_its_model(
    model, learn, extract, monkeypatch
):
    model.script(reading(but=[slip(number) for number in (3, 17, 28, 41, 901)]))
    assert "Slip, model scripted" in learn(range(50)).out

    right, wrong = extract(), extract(number=901)
    assert right["run"]["calibration"]["promise"] and not right["fields"]["owed"]["needs_review"]
    assert wrong["fields"]["owed"]["confidence"] < 0.5 < 0.95 < right["fields"]["owed"]["confidence"]
    assert wrong["fields"]["owed"]["reasons"][0]["code"] == "readers_differ"
    assert extract("--engine", "local")["run"]["calibration"]["calibrated"]

    monkeypatch.setenv("CITEBOX_MODEL", "another")
    assert not extract()["run"]["calibration"]["calibrated"]


def test_a_case_whose_request_fails_is_left_out_and_named(model, learn):
    model.script(lambda request: error(400, "No.") if slip(2).owed in request.text else reading())
    done = learn(range(6))
    assert done.status == 1 and "slip-2.txt is left out of the model's calibration" in done.err
