"""Several versions of a form under one name: each keeps what was learned of it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from citebox.forms import form_path
from citebox.model.user import OWNER
from citebox.review import service
from tests.learning.slips import FORM, slip
from tests.learning.test_reviews import office, review  # noqa: F401
from tests.review.office import decide
from tests.web.app import upload
from tests.web.conftest import app, cheap_hashes, enter, start  # noqa: F401

pytestmark = pytest.mark.usefixtures("without_readers")

EDITED = FORM.replace("labels: [Carrier]", "labels: [Carrier, Haulier]")
NAMESAKE = "form: receipt\nfields:\n  total: {type: money, ask: What is settled at the quay., labels: [Total]}\n"


def learn_in(card):
    card.get_by_role("button", name="Learn").click()
    expect(card.get_by_role("row", name="All")).to_be_visible(timeout=120_000)


def receipt(citebox, form="receipt", number=900):
    return citebox("extract", slip(number).write(), "--form", form, "--json").lines[0]


def learn_receipts(citebox, form, field):
    labels = "\n".join(["file,total", *(f"{slip(n).write()},{getattr(slip(n), field)}" for n in range(6))])
    Path("labels.csv").write_text(labels)
    assert citebox("learn", "--form", form, "--from", "labels.csv").status == 0


def test_learn_in_the_app_learns_a_saved_form_as_it_was_edited(review, office, app, enter):  # noqa: F811
    saved = service.save_form(office, OWNER, FORM, None)
    review(range(6))
    service.save_form(office, OWNER, EDITED, saved.revision)

    learn_in(enter(app, "/learning").locator(".learned"))

    new = slip(900)
    [case] = upload(app.client(), {new.name: new.text.encode()}, form=EDITED)["cases"]
    assert app.case(service.case_id(office, case["name"])).cell("owed").value == new.owed


def test_learning_another_version_leaves_the_first_in_use(learn, extract):
    learn(range(6))
    Path("slip.yaml").write_text(EDITED)
    learn()
    Path("slip.yaml").write_text(FORM)
    assert extract()["fields"]["owed"]["value"] == slip(900).owed


def test_an_uploaded_namesake_neither_hides_nor_replaces_what_a_built_in_form_learned(citebox, app, enter):  # noqa: F811
    learn_receipts(citebox, "receipt", "total")
    learned = receipt(citebox)["run"]["calibration"]["learned"]
    Path("own.yaml").write_text(NAMESAKE)
    receipt(citebox, "own.yaml", 901)

    cards = enter(app, "/learning").locator(".learned")
    expect(cards.filter(has_text="The built-in form").get_by_role("row", name="Total")).to_be_visible()
    learn_in(cards.filter(has_text="Not the built-in"))

    assert receipt(citebox, "own.yaml", 902)["run"]["calibration"]["learned"]
    assert receipt(citebox, number=903)["run"]["calibration"]["learned"] == learned is not None


def test_forgetting_a_namesake_keeps_what_the_built_in_form_learned(citebox):
    learn_receipts(citebox, "receipt", "total")
    Path("own.yaml").write_text(NAMESAKE)
    citebox("learn", "--form", "own.yaml")

    assert "built-in" in citebox("learn", "--form", "own.yaml", "--forget").out

    assert receipt(citebox)["run"]["calibration"]["learned"]
    assert not receipt(citebox, "own.yaml", 901)["run"]["calibration"]["learned"]
    assert "6 cases labelled earlier" in citebox("learn", "--form", "receipt").out


def test_reviews_of_a_namesake_teach_the_built_in_form_only_where_it_asks_the_same(citebox, office):  # noqa: F811
    Path("own.yaml").write_text(NAMESAKE)
    Path("copy.yaml").write_text(form_path("receipt").read_text().replace("merchant]", "merchant, Carrier]"))
    for number, form in enumerate(("own.yaml", "own.yaml", "copy.yaml")):
        case_id = service.case_id(office, receipt(citebox, form, number)["case"])
        decide(office, OWNER, case_id, service.DecisionInput(path="total", typed=slip(number).owed))
    assert "Learned from 1 case reviewed" in citebox("learn", "--form", "receipt").out
