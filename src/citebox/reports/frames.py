"""Wraps a template's body in frames, so that citebox's own sections lie inside none of its elements."""

import re
from collections.abc import Collection, Iterator

from citebox.reports.sanitizer import PART

PLACEHOLDER = re.compile(rf'<{PART} data-number="(\d{{1,9}})"></{PART}>')

# Cleaned markup closes every element, and quotes every attribute.
_TAG = re.compile(rf'{PLACEHOLDER.pattern}|<(/?)([\w-]+)(?:[^">]|"[^"]*")*>')
_VOID = ("br", "col", "hr", "img", "wbr")
_ATTRIBUTE = re.compile(r' [^\s="]+="[^"]*"')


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
            start, reopened = tag.end(), "".join(_without_id(one[0]) for one in within)
        elif closes:
            del within[-1:]
        elif name and name not in _VOID:
            within.append(tag)
    yield _frame(reopened + body[start:])


def _frame(markup: str) -> str:
    return f'<div class="own">{markup}</div>' if markup.strip() else ""


def _without_id(tag: str) -> str:
    return _ATTRIBUTE.sub(lambda attribute: "" if attribute[0].startswith(' id="') else attribute[0], tag)
