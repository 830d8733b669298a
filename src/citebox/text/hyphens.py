"""Joins words that a line's end has broken, and tells a word's own hyphen from one that only the break added."""

import re

from citebox.text.folding import HYPHENS

_BROKEN = re.compile(rf"(?<!\S)(\S*\w)([{HYPHENS}])[ \r]*\n[ \t]*(?=(\w\S*))")
_SUSPENDED = frozenset(("and", "or", "to", "und", "oder"))
"""After these the hyphen waits for a later word, as in "short- and long-term"."""


def join_broken_words(text: str, context: str) -> str:
    """`text` with no line end within a word. `context` is the text around it, which may have the word unbroken.

    A hyphen between small letters goes, unless the word is an address or a compound, or `context` spells it so.
    """

    def joined(match: re.Match[str]) -> str:
        head, hyphen, tail = match[1], match[2], match[3].rstrip(".,;:)")
        if tail in _SUSPENDED and head + tail not in context:
            return f"{head}{hyphen} "
        is_own = (
            not (head[-1].islower() and tail[0].islower()) or re.search(r"[-@/]", head + tail) is not None
        ) and head + tail not in context
        return head + hyphen if is_own or head + hyphen + tail in context else head

    return _BROKEN.sub(joined, text) if "\n" in text else text
