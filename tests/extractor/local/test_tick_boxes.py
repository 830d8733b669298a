import pytest

from tests.builders import form_of
from tests.extractor.local.extraction import cells_of

PETS = {"type": "bool", "labels": ["Pets"]}
TERM = {"options": ["Monthly", "Annual", "Seasonal"], "labels": ["Term"]}


def cell_of(text, field):
    return cells_of(form_of(asked=field), text)["asked"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pets: ☐ Yes ☒ No\nSmoker: ☒ Yes ☐ No", False),
        ("Smoker: ☐ Yes ☒ No\tPets: ☒ Yes ☐ No", True),
        ("Pets: Yes ☐ No ☒", False),
        ("Pets? Yes ☒ No ☐ If yes, how many?", True),
        ("Pets\t☐ Yes ☒ No", False),
        ("Do you keep pets at the address? (tick one) [ ] Yes [x] No", False),
        ("Pets:\n( ) Yes\n(X) No", False),
        ("Pets: ☐ N/A ☒ Yes ☐ No", True),
        ("Pets: ____ Yes __X__ No", False),
        ("Pets: ○ Yes ● No", False),
        ("☒ Yes ☐ No Smoker?\n☐ Yes ☒ No Pets?\n☒ Yes ☐ No Parking?", False),
        ("☐ Yes ☒ No Pets? If yes, which?\n☒ Yes ☐ No Parking?", False),
        ("Question\tYes\tNo\nSmoker\t☒\t☐\nPets\t☐\t☒\nParking\t☒\t☐", False),
        ("Yes\tNo\n☒\t☐\tSmoker\n☐\t☒\tPets", False),
        ("☒ Parking\t☐ Pets\t☒ Storage", False),
        ("Parking ☐\tPets ☒\tStorage ☐", True),
        ("Parking: ☐ Pets: ☒ Storage: ☐", True),
        ("Extras: ☐ Parking ☒ Pets ☐ Storage", True),
        ("☐ Parking\n☒ Pets\n☐ Storage", True),
        ("☐ No pets\n☒ Pets", True),
        ("Pets: No\t☒ Parking", False),
    ],
)
def test_a_box_answers_its_own_question(text, expected):
    cell = cell_of(text, PETS)
    assert (cell.value, cell.needs_review) == (expected, False)


@pytest.mark.parametrize(
    "text",
    [
        "Pets:\tYes\tNo",
        "Pets: Yes No",
        "Yes\tNo\tPets?",
        "Pets: Yes X No",
        "Pets:\tYes\tNo\nSmoker:\tYes\tNo",
        "Pets: ☐ Yes ☐ No\nSmoker: ☒ Yes ☐ No",
        "Pets: ☒ Yes ☒ No",
        "Pets:\nSmoker: ☒ Yes ☐ No",
        "Pets:\n☒ Parking",
        "Pets\t☐\t☒",
        "☒ No pets",
        "☒ Pets are not allowed",
    ],
)
def test_a_question_without_one_plain_mark_goes_to_review(text):
    assert cell_of(text, PETS).needs_review


@pytest.mark.parametrize(
    "text",
    [
        "Term: ☐ Monthly ☒ Annual ☐ Seasonal",
        "Term: Monthly ☐ Annual ☒ Seasonal ☐ (tick one)",
        "Term\n☐ Monthly\n☐ Weekly\n☒ Annual",
        "Billing: ☒ Monthly ☐ Annual\nTerm: ☐ Monthly ☒ Annual",
        "☐ Monthly ☒ Annual ☐ Seasonal",
        "Plan\tMonthly\tAnnual\tSeasonal\nBilling\t☒\t☐\t☐\nTerm\t☐\t☒\t☐",
    ],
)
def test_the_ticked_option_is_the_answer(text):
    cell = cell_of(text, TERM)
    assert (cell.value, cell.needs_review) == ("Annual", False)


@pytest.mark.parametrize(
    "text",
    [
        "Term:\tMonthly\tAnnual\tSeasonal",
        "Term: Monthly / Annual / Seasonal",
        "Term:\nMonthly\nAnnual\nSeasonal",
        "Term: ☐ Monthly ☐ Annual ☐ Seasonal",
        "Term: ☒ Monthly ☒ Annual",
        "Term: ☐ Monthly ☒ Weekly",
    ],
)
def test_options_without_one_plain_mark_go_to_review(text):
    assert cell_of(text, TERM).needs_review


def test_a_list_takes_every_ticked_option():
    result = cell_of("Term: ☒ Monthly ☐ Annual ☒ Seasonal", TERM | {"many": True})
    assert ([item.value for item in result.items], result.needs_review) == (["Monthly", "Seasonal"], False)
