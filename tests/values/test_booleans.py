import pytest

from tests.values.cases import read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pets: Yes", [True]), ("Pets: no", [False]), ("Pets?\tN", [False]), ("Pets: No.", [False]),
        ("Mascotas: Sí", [True]), ("renews = TRUE", [True]), ("No, never.", [False]), ("☒ Yes ☐ No", [True]),
        ("☐ Yes ☒ No", [False]), ("Yes ☐ No ☒", [False]), ("Yes [x]  No [ ]", [True]),
        ("Pets: ( ) Yes (X) No", [False]), ("☑ Pets", [True]), ("☐ Pets", [False]), ("☐ Yes ☐ No", []),
        ("Pets: Yes / No", []), ("Yes No", []), ("Invoice No. 4", []), ("No. 4", []), ("Receipt No: A4", []),
        ("no later than", []), ("a true copy", []), ("Nothing", []), ("si el comprador", []), ("Pets: N/A", []),
        ("Yes X No", []), ("☐ No pets allowed", []),
    ],
)  # fmt: skip
def test_only_an_answer_or_a_box_states_yes_or_no(text, expected):
    assert read("bool", text) == expected
