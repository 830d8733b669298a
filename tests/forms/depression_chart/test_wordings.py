"""The local engine on notes in many styles."""

from pathlib import Path

import pytest

from tests.forms.depression_chart.charts import answers, note, reviewed, wordings

WORDINGS = [one for path in sorted(Path(__file__).parent.glob("*.yaml")) for one in wordings(path.name)]


def cases(dated):
    chosen = [(text, expected) for text, expected in WORDINGS if ("day" in expected) == dated]
    return pytest.mark.parametrize(
        ("text", "expected"), chosen, ids=[" ".join(text.split())[:50] for text, _ in chosen]
    )


@cases(dated=False)
def test_a_note_gives_the_answers_that_it_states(text, expected):
    case = reviewed(note(text))
    assert answers(case) == expected
    assert all(len(place.quote) < 300 for _, cell in case.cells() for place in cell.evidence)


@cases(dated=True)
def test_a_note_is_dated_by_its_own_date(text, expected):
    case = reviewed(text)
    days = [(cell.value or "?", cell.needs_review) for cell in case.fields["note_date"].items]
    assert days == ([] if expected["day"] == "out" else [(expected["day"], expected["day"] == "?")])
