"""The rows of the case list, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from citebox import values
from citebox.db.case_list import CaseDetails
from citebox.model.case_list import FieldSummary, Passage
from citebox.model.queue import ListedCase
from citebox.web.cell_text import absence

_LONGEST = 200
_FIGURES = ("int", "number", "money", "fraction")


@dataclass(frozen=True)
class ShownValue:
    """A field of a case as the list shows it."""

    heading: str
    text: str
    kind: Literal["value", "figure", "absent", "unread"]
    """With the last two, `text` says why there is no value."""
    is_doubtful: bool = False


@dataclass(frozen=True)
class CaseRow:
    """A case with its main values, and why a search found it."""

    case: ListedCase
    values: Sequence[ShownValue]
    matched_value: ShownValue | None
    passage: Passage | None


def case_row(case: ListedCase, details: CaseDetails, columns: dict[str, str]) -> CaseRow:
    """A case's row. With `columns`, which are headings by field, it has a value for each or none at all."""
    shown = {summary.name: _shown(summary) for summary in details.values}
    if columns and case.stage != "answering":  # its version of the form may lack one
        shown = {name: shown.get(name, ShownValue(heading, "Not asked", "absent")) for name, heading in columns.items()}
    matched = _shown(details.matched_value) if details.matched_value else None
    return CaseRow(case, [*shown.values()], matched, next(iter(details.passages), None))


def _shown(summary: FieldSummary) -> ShownValue:
    state, text = summary.state, _written(summary)
    missing = absence(state)
    if text and not missing:
        kind: Literal["value", "figure"] = "figure" if summary.field.shown_type in _FIGURES else "value"
        return ShownValue(summary.heading, "Presumed: " * summary.is_presumed + text, kind, state.needs_review)
    if text:  # what the form puts for an absent value
        missing = f"{missing} ({text})"
    text = missing or (f"{summary.total:,} listed" if summary.total else "None")
    return ShownValue(summary.heading, text, "unread" if state.status == "unread" else "absent", state.needs_review)


def _written(summary: FieldSummary) -> str:
    """The field's first values and how many more it has, or nothing if it has none."""
    text = "; ".join(values.written(summary.field, value, summary.locale) for value in summary.values)
    text = text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
    more = summary.total - len(summary.values)
    return f"{text} and {more:,} more" if text and more else text
