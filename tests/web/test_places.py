"""What the review screen marks for a value."""

import pytest

from citebox.model.cell import Cell, Evidence
from citebox.model.geometry import Box, Span
from citebox.web.places import whole_evidence
from tests.web.app import LINES


def line(number, words):
    span, boxes = Span(40 * number, 40 * number + len(words)), (Box(0.1, number / 10, 0.3, number / 10 + 0.05),)
    marks = {"span": span, "value_span": span, "boxes": boxes, "value_boxes": boxes}
    return Evidence(document="a", page=1, quote=words, match="exact", support="stated", confidence=0.9, **marks)


@pytest.mark.parametrize(
    ("printed", "marked"),
    [
        (["Brass cleat,", "polished"], [2]),
        (["Brass cleat,", "pol-", "ished", "Brass cleat, polished"], [3, 1]),
        (["Brass cleat, polished", "Brass cleat, polished"], [1, 1]),
    ],
    ids=["wrapped", "wrapped and repeated", "repeated"],
)
def test_the_lines_of_a_wrapped_value_are_one_place_and_a_repetition_is_another(printed, marked):
    evidence = [line(number, words) for number, words in enumerate(printed)]
    cell = Cell(status="found", value="Brass cleat, polished", evidence=evidence)
    assert [len(place.value_boxes) for place in whole_evidence(cell)] == marked


def test_nobody_is_asked_to_have_read_a_page_that_cannot_be_shown(app):
    case = app.store(files={"docket.txt": "\n".join(LINES).encode(), "torn.png": b"\x89PNG\r\n\x1a\n"})
    [path] = [f"page:{one.id}:1" for one in app.case(case).documents if one.name == "torn.png"]
    card = app.client().get(f"/cases/{case}/item", params={"path": path}).json()
    assert card["main"]["text"] == "I have read the original elsewhere"
    assert card["notes"][0].startswith("This page cannot be shown.")
