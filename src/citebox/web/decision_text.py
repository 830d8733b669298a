"""Decisions in words."""

from citebox.model.cell import Review, Said
from citebox.model.form import Field
from citebox.model.queue import Stage
from citebox.review.service import HistoryEntry
from citebox.web.cell_text import absence, written

_PLAIN = {
    "absent": "said that it is not in the document",
    "complete": "confirmed that the list is complete",
    "looked": "looked at the page",
    "hand_in": "handed in",
    "release": "freed a seat",
    "undo": "undid a decision",
}
_WITH_VALUE = {"accept": "confirmed", "choose": "chose", "correct": "entered", "add": "added"}


def describe(event: HistoryEntry, field: Field | None, locale: str | None) -> str:
    """What the person did, as a clause to follow their name."""
    field = field or Field()
    cells = f"{event.cells:,} cell{'s' * (event.cells != 1)}"
    if event.action == "absent_column":
        return f"said of {cells} in one column that the document does not give them"
    if event.action == "accept_rest":
        return f"accepted {cells} at one go{', and confirmed that nothing is missing' * event.completes}"
    if event.path.startswith("check:") and event.action == "accept":
        return "confirmed that the document says so"
    if event.action == "remove":
        held = said(event.before, field, locale) if event.before and event.before.value is not None else None
        if field.columns:
            return f"removed the row that had {held}" if held else "removed a row"
        return f"removed {held or 'it'}"
    text = _PLAIN.get(event.action)
    if text is None:
        value = written(field, event.value, locale)
        nothing = "a row" if event.action == "add" else "it"
        text = f"{_WITH_VALUE[event.action]} {nothing if value is None else f'“{value}”'}"
    if any(place.support == "read" for place in event.evidence):
        text += ", as read from the page"
    if (
        event.action in ("choose", "correct", "absent")
        and event.before
        and event.before.value not in (None, event.value)
    ):
        text += f" (it was {said(event.before, field, locale)})"
    return f"{text}, but another decision came first" if event.waiting else text


def said(state: Said, field: Field, locale: str | None) -> str:
    """A value in quotation marks, or the words for its absence."""
    value = written(field, state.value, locale)
    return str(absence(state)).lower() if value is None else f"“{value}”"


def mark(review: Review, stage: Stage) -> str:
    """The badge of a decided cell, such as "Corrected by ana"."""
    confirmed = f", confirmed by {review.confirmed.who}" if review.confirmed else ""
    return "Your answer" if stage == "answering" else f"{review.verdict.capitalize()} by {review.who}{confirmed}"
