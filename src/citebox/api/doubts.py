"""Keeps values that need review from passing unnoticed into a program's own data."""

from collections.abc import Callable
from typing import Literal, get_args

from citebox.errors import NeedsReviewError, UsageError
from citebox.model.case import Case
from citebox.model.cell import Cell, Reason, doubt_test

Doubtful = Literal["raise", "drop", "keep"]
"""What becomes of values that need review."""

MOST_LISTED = 8


def check_doubts(case: Case, doubtful: Doubtful) -> Callable[[str], bool]:
    """Returns whether the value at a path is to be dropped. With "raise", it raises if anything needs review."""
    if doubtful not in get_args(Doubtful):
        raise UsageError(f'doubtful cannot be {doubtful!r}. Give "raise", "drop" or "keep".')
    if doubtful == "raise" and case.is_unsorted:
        why = case.sorting.reason if case.sorting else "It could not be read."
        raise NeedsReviewError(f'The case "{case.case}" has no form, and so no values. {why} See `citebox serve`.')
    if doubtful == "raise" and case.needs_review:
        doubts = _doubts(case)
        lines = [f"{path}: {' '.join(reason.text for reason in reasons)}".strip() for path, reasons in doubts.items()]
        raise NeedsReviewError(
            f'The case "{case.case}" needs review.\n{listed(lines)}\nReview it with `citebox serve` and get it again, '
            'or give doubtful="drop" for None in place of each such value, or doubtful="keep".',
            [*doubts],
        )
    return doubt_test(case.fields) if doubtful == "drop" else lambda path: False


def listed(lines: list[str]) -> str:
    """The first few lines of a message, indented, and how many more there are."""
    more = [f"and {len(lines) - MOST_LISTED:,} more"] if lines[MOST_LISTED:] else []
    return "\n".join(f"  {line}" for line in [*lines[:MOST_LISTED], *more])


def _doubts(case: Case) -> dict[str, tuple[Reason, ...]]:
    """The reasons of each cell that needs review, and of each list or table that has reasons of its own."""
    whole = ((name, one) for name, one in case.fields.items() if not isinstance(one, Cell) and one.reasons)
    doubts = {path: one.reasons for path, one in (*whole, *case.cells()) if one.needs_review}
    # Once each value behind a check has been decided, none is flagged to speak for it.
    failed = ((one, Reason(code="check_failed", text=one.text)) for one in case.checks if one.needs_review)
    return doubts or {f"check:{check.name}": (reason,) for check, reason in failed}
