"""Where a form's labels are printed in a passage."""

import re
from collections.abc import Iterable
from functools import lru_cache

from citebox.model.geometry import Span
from citebox.text.folding import fold


def label_spans(labels: Iterable[str], text: str) -> list[Span]:
    patterns = [pattern for label in labels if (pattern := _pattern(label))]
    if not patterns:
        return []
    folded = fold(text)
    return [folded.original(*match.span()) for pattern in patterns for match in pattern.finditer(folded.text)]


@lru_cache(maxsize=4096)
def _pattern(label: str) -> re.Pattern[str] | None:
    parts = [re.escape(fold(part).text.strip()).replace(r"\ ", " ?") for part in label.split("...") if part.strip()]
    if not parts:
        return None
    return re.compile(r"(?<![a-zà-ÿ])" + r"\b.{1,60}?\b".join(parts) + r"s?(?![a-zà-ÿ])")
