"""The values that one key chooses: rivals, runners-up, and in an adjudication each reviewer's and the engine's."""

from collections.abc import Iterator
from dataclasses import dataclass

from citebox import values
from citebox.model.base import Value
from citebox.model.decision import Action
from citebox.model.form import Field
from citebox.review.comparison import same
from citebox.review.service import Item, Overview
from citebox.web.lines import absence, linked_row, parts, written
from citebox.web.places import Place, Places

_MOST_RUNNERS_UP = 4
_FAR_BEHIND = 0.05
"""Any words may be a runner-up for a name or a text, so one with less than this share of the value's confidence is left
out. Dates and figures are few, and one that is far behind may be the only one that was read rightly."""


@dataclass(frozen=True)
class Pick:
    """What the browser sends back."""

    action: Action
    choice: int | None = None
    typed: Value | None = None


@dataclass(frozen=True)
class Choice:
    text: str | None
    absence: str | None
    note: str
    place: Place | None
    rival: bool
    """A source or a person states it; it is not just the engine's next guess."""
    decision: Pick


def choices(item: Item, places: Places) -> list[Choice]:
    if item.cell is None or item.field is None:
        return []
    answers = list(_answers(item, item.field, places))
    is_reopened = any(reason.code == "rerun_differs" for reason in item.reasons)
    # The adjudicator looks only at what was answered, unless a document has come since.
    if answers and item.open and item.cell.review is None and not is_reopened:
        return answers
    shown = {choice.decision.choice for choice in answers}
    any_words = item.field.type in ("text", "name") and not item.field.options and item.cell.review is None
    others: list[Choice] = []
    for index, candidate in enumerate(item.candidates):
        rival = any(same(item.field, candidate.value, other.value) for other in item.cell.rivals)
        is_near = not any_words or candidate.confidence >= _FAR_BEHIND * item.cell.confidence
        if index not in shown and (rival or (is_near and sum(not one.rival for one in others) < _MOST_RUNNERS_UP)):
            place, text = places.small(candidate.evidence), written(item.field, candidate.value, item.locale)
            is_worth_naming = place and (len(item.documents) > 1 or item.documents[0].pages > 1)
            note = place.where if place and is_worth_naming else ""
            others.append(Choice(text, None, note, place, rival, Pick("choose", index)))
    return [*answers, *_other_readings(item, item.field), *sorted(others, key=lambda choice: not choice.rival)]


def rows_to_choose(item: Item, overview: Overview, places: Places) -> list[Choice]:
    """For a link: every row of the other table, in order, so that a row's number is its key."""
    assert item.field and item.field.row_of
    starts = {one.value: one.evidence for one in item.candidates}
    answers = item.compared.answers if item.compared else ()
    offered = []
    for number in range(1, len(parts(overview, item.field.row_of)) + 1):
        notes = [one.who for one in answers if one.cell.stated == number]
        notes += ["As it stands"] if item.cell and item.cell.stated == number else []
        text, place = linked_row(overview, item.field, number), places.small(starts.get(number, ()))
        offered.append(Choice(text, None, ", ".join(notes), place, True, Pick("correct", typed=number)))
    lacking = (Choice(None, "No such row", one.who, None, True, Pick("remove")) for one in answers if one.lacks_row)
    return [*offered, *lacking]


def _other_readings(item: Item, field: Field) -> Iterator[Choice]:
    """Of print that can be read in two ways, such as 03/04/2031. A typed value is verified at the cell's own place."""
    cell = item.cell
    if not (cell and cell.value is not None and cell.evidence and "correct" in item.actions):
        return
    if any(reason.code == "ambiguous_value" for reason in cell.reasons):
        for mention in values.places(field.type, cell.value, cell.evidence[0].quote, item.locale)[:1]:
            for other in mention.others:
                text = written(field, other, item.locale)
                yield Choice(text, None, "The same print, read another way", None, True, Pick("correct", typed=other))


def _answers(item: Item, field: Field, places: Places) -> Iterator[Choice]:
    if item.compared is None:
        return
    said = [(answer.who, answer.cell, answer.lacks_row) for answer in item.compared.answers]
    if item.compared.engine.status in ("found", "not_found"):
        said.append(("The engine", item.compared.engine, item.compared.engine_lacks_row))
    for who, cell, lacks_row in said:
        if lacks_row:
            yield Choice(None, "No such row", who, None, True, Pick("remove"))
        elif pick := _pick(item, field, cell.stated):
            place = places.small(cell.evidence) if cell.stated is not None else None
            missing = absence(cell) if who == "The engine" else "Not in the document"
            yield Choice(written(field, cell.stated, item.locale), missing, who, place, True, pick)


def _pick(item: Item, field: Field, value: Value | None) -> Pick | None:
    if value is None:
        return Pick("absent")
    if item.cell and same(field, item.cell.stated, value):
        return Pick("accept")
    found = (index for index, candidate in enumerate(item.candidates) if same(field, candidate.value, value))
    return next((Pick("choose", index) for index in found), None)
