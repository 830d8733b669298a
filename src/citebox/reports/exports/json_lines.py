"""Exports cases as JSON Lines. A case's line is also a label, so what is not known is left out of `fields`."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime

from citebox.model.cell import Cell, Table, shown_cells
from citebox.model.nesting import HIDDEN
from citebox.reports.exports.review_state import (
    ExportedCase,
    Result,
    document_names,
    failed_checks,
    state_of,
    unread_pages,
)

_KNOWN = ("found", "not_found", "not_applicable")


def case_line(exported: ExportedCase) -> bytes:
    """Returns a case's line: its known values, and the status and state of review of every field and cell."""
    case, names = exported.case, document_names(exported.case)
    results = {
        path: one for name, whole in case.fields.items() for path, one in ((name, whole), *shown_cells(name, whole))
    }
    standings = {path: state_of(exported, result) for path, result in results.items()}
    return line(
        {
            "case": case.case,
            "file": names[0] if len(names) == 1 else names,
            "inputs": case.inputs,
            "fields": {} if exported.withheld else _known(case.fields),
            "data": None if exported.withheld else case.data,
            "doubtful": None if exported.withheld else case.doubtful,
            "status": {path: one.status for path, one in standings.items()},
            "review": {path: one.review for path, one in standings.items()},
            "needs_review": case.needs_review,
            "unread_pages": unread_pages(case),
            "failed_checks": failed_checks(case),
            "witnesses": {path: cell.witnesses for path, cell in case.cells() if cell.witnesses},
            "reasons": {path: [reason.text for reason in one.reasons] for path, one in results.items() if one.reasons},
            "at_once": [path for path, cell in case.cells() if cell.review and cell.review.at_once],
        }
    )


def line(data: Mapping[str, object]) -> bytes:
    """Encodes one line of JSON, escaping the characters at which some readers would end it."""
    text = json.dumps(data, ensure_ascii=False, default=_moment)
    return text.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}).encode(errors="replace") + b"\n"


def _known(results: Mapping[str, Result]) -> dict[str, object]:
    return {name: _value(result) for name, result in results.items() if result.status in _KNOWN}


def _value(result: Result) -> object:
    """Returns a result's bare value. An item without one keeps its place as null, so that paths stay true."""
    if isinstance(result, Cell):
        return result.value
    if isinstance(result, Table):
        return [_known({key: cell for key, cell in row.items() if key not in HIDDEN}) for row in result.rows]
    return [cell.value for cell in result.items]


def _moment(when: datetime) -> str:
    return when.astimezone(UTC).isoformat(timespec="seconds")
