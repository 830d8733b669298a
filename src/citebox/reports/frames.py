"""Wraps a template's body in frames, so that citebox's own sections lie inside none of its elements."""

import re
from collections.abc import Collection, Iterator

from citebox.reports.pieces import TAG, VOID, without_ids
from citebox.reports.sanitizer import PART

PLACEHOLDER = re.compile(rf'<{PART} data-number="(\d{{1,9}})"></{PART}>')

_TAG = re.compile(f"{PLACEHOLDER.pattern}|{TAG.pattern}")


def wrap_in_frames(body: str, apart: Collection[int]) -> Iterator[str]:
    """Yields `body` in frames, split at the placeholders whose numbers are in `apart`.

    The elements that are open at such a placeholder are closed before it, and opened again after it.
    """
    within: list[re.Match[str]] = []
    start, reopened, waiting = 0, "", set(apart)
    for tag in _TAG.finditer(body):
        number, closes, name = tag.groups()
        if number and int(number) in waiting:
            waiting.remove(int(number))
            yield _frame(reopened + body[start : tag.start()] + "".join(f"</{one[3]}>" for one in reversed(within)))
            yield tag[0]
            start, reopened = tag.end(), "".join(without_ids(one[0]) for one in within)
        elif closes:
            del within[-1:]
        elif name and name not in VOID:
            within.append(tag)
    yield _frame(reopened + body[start:])


def _frame(markup: str) -> str:
    return f'<div class="own">{markup}</div>' if markup.strip() else ""
