import pytest

from tests.verify.cases import outcome
from tests.verify.test_value_support import check

PETS = {"type": "bool", "labels": ["Pets"]}
TERM = {"options": ["Monthly", "Annual", "Seasonal"]}
GRID = "Item\tYes\tNo\nSmoker\t☒\t☐\n⟦Pets\t☐\t☒⟧"


@pytest.mark.parametrize(
    ("field", "text", "value", "expected"),
    [
        (PETS, "Pets: ☐ ⟦Yes⟧ ☒ No", True, "negated"),
        (PETS, "⟦Pets⟧: ☐ Yes ☒ No", True, "negated"),
        (PETS, "⟦Pets⟧: ☐ Yes ☒ No", False, "stated"),
        (PETS, "Pets: ⟦☐ Yes⟧ ☐ No", False, "negated"),
        (PETS, "Pets: ☐ Yes ☒ No\nSmoker: ☒ Yes ☐ No", True, "negated"),
        (PETS, "☐ ⟦Pets⟧ ☒ Parking", True, "negated"),
        (PETS, "☐ ⟦Pets⟧ ☒ Parking", False, "stated"),
        (PETS, "☒ Pets", False, "falls"),
        (PETS, "☒ No pets", False, "judged"),
        (PETS, "☐ The tenant ⟦may keep a cat⟧\n☒ The tenant may park", True, "negated"),
        (PETS, GRID, True, "negated"),
        (PETS, GRID, False, "stated"),
        (PETS, "Pets:\t⟦Yes⟧\tNo", True, "falls"),
        (PETS, "Pets:\tYes\t⟦No⟧", False, "falls"),
        (PETS, "⟦Pets:⟧ Yes  No", True, "falls"),
        (PETS, "Ada\tNo\tNo\nBo\tNo\t⟦Yes⟧", True, "stated"),
        (TERM, "☐ ⟦Monthly⟧ ☒ Annual", "Monthly", "negated"),
        (TERM, "☐ Monthly ☒ Annual", "Seasonal", "falls"),
        (TERM, "Term: Monthly ⟦Annual⟧ Seasonal", "Annual", "falls"),
        ("money", "☐ A deposit of ⟦$500⟧\n☒ A deposit of $900", "500", "negated"),
        ("money", "☐ A deposit of $500\n☒ A deposit of ⟦$900⟧", "900", "stated"),
        ("money", "❑ A deposit of ⟦$500⟧\n❑ A fee of $90", "500", "stated"),
    ],
)
def test_every_engine_is_held_to_the_boxes(field, text, value, expected):
    assert outcome(check(field, text, value)) == expected


def test_the_value_that_is_cited_includes_its_box():
    text = "Pets: ☐ Yes ☒ No"
    evidence = check(PETS, "Pets: ☐ Yes ☒ ⟦No⟧", False).evidence[0]
    assert text[slice(*evidence.value_span)] == "☒ No"
