"""The values that one key chooses: rivals, runners-up, and in an adjudication each reviewer's and the engine's."""

from collections.abc import Iterator
from dataclasses import dataclass

from citebox.desk import Item
from citebox.model.base import Value
from citebox.model.case import Cell
from citebox.model.decision import Action
from citebox.model.form import Field
from citebox.review.comparing import same
from citebox.web.lines import absence, written
from citebox.web.places import Place, Places

_MOST_RUNNERS_UP = 4


@dataclass(frozen=True)
class Pick:
    """What the browser sends back. The server alone knows which value an index means."""

    action: Action
    choice: int | None = None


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
    shown = {choice.decision.choice for choice in answers}
    others: list[Choice] = []
    for index, candidate in enumerate(item.candidates):
        rival = any(same(item.field, candidate.value, other.value) for other in item.cell.rivals)
        if index not in shown and (rival or sum(not one.rival for one in others) < _MOST_RUNNERS_UP):
            place, text = places.first(candidate.evidence), written(item.field, candidate.value, item.locale)
            is_worth_naming = place and (len(item.documents) > 1 or item.documents[0].pages > 1)
            note = place.where if place and is_worth_naming else ""
            others.append(Choice(text, None, note, place, rival, Pick("choose", index)))
    return answers + sorted(others, key=lambda choice: not choice.rival)


def _answers(item: Item, field: Field, places: Places) -> Iterator[Choice]:
    if item.compared is None:
        return
    said: list[tuple[str, Cell]] = [(answer.who, answer.cell) for answer in item.compared.answers]
    if item.compared.engine.status in ("found", "not_found"):
        said.append(("The engine", item.compared.engine))
    for who, cell in said:
        if pick := _pick(item, field, cell.stated):
            place = places.first(cell.evidence) if cell.stated is not None else None
            missing = absence(cell) if who == "The engine" else "Not in the document"
            yield Choice(written(field, cell.stated, item.locale), missing, who, place, True, pick)


def _pick(item: Item, field: Field, value: Value | None) -> Pick | None:
    if value is None:
        return Pick("absent")
    if item.cell and same(field, item.cell.stated, value):
        return Pick("accept")
    found = (index for index, candidate in enumerate(item.candidates) if same(field, candidate.value, value))
    return next((Pick("choose", index) for index in found), None)
