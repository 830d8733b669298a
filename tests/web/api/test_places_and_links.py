"""A program chooses where a value is cited and to which row a row belongs."""

from tests.review.office import Office
from tests.review.test_links import study
from tests.web.api.program import decide, program, refusal


def test_a_value_moves_to_another_place_only_when_that_is_asked_for(app):
    client, case = program(app, "ines"), app.store()
    assert refusal(decide(client, case, "correct", "carriage", value="14.25"))[0] == 400
    moved = decide(client, case, "correct", "carriage", value="14.25", place="anywhere").json()["case"]
    assert moved["fields"]["carriage"]["evidence"][0]["page"] == 2


def test_a_party_is_added_and_then_given_its_instrument(app):
    client, case = program(app, "ines"), study(Office(app.service)).id
    path = decide(client, case, "add", "grantees", column="name", value="Ida Moss").json()["path"]
    after = decide(client, case, "correct", path.replace("name", "instrument"), value=3).json()["case"]
    assert after["fields"]["instruments"]["rows"][2]["to"]["value"] == "Hal Frey; Ida Moss"
