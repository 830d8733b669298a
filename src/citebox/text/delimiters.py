"""Finds the delimiter of a CSV file, which separates values although it may look like a number's own mark."""

import re


def delimiter_of(name: str, text: str) -> str | None:
    """The delimiter of the file called `name`. None unless it is named as CSV, or is named as TSV and was saved with
    another delimiter.

    Lines are counted and not marks, since speech and decimal commas outnumber a file's tabs or semicolons.
    """
    if not name.lower().endswith((".csv", ".tsv")):
        return None
    lines = [line for line in re.sub(r'"[^"]*"', "", text[:4000]).split("\n")[:40] if line.strip()]
    holding = {mark: sum(mark in line for line in lines) for mark in "\t;,"}
    mark = next(mark for mark, count in holding.items() if count >= 0.8 * max(holding.values()))
    return mark if name.lower().endswith(".csv") or (mark != "\t" and holding[mark] >= 0.8 * len(lines)) else None


def tab_separated(name: str, text: str) -> str:
    """`text` with a tab for each delimiter, so that `1,14.50` is two numbers. Offsets stay as they are."""
    delimiter = delimiter_of(name, text)
    if delimiter is None:
        return text
    return re.sub(rf'"[^"]*"|{delimiter}', lambda found: found[0] if len(found[0]) > 1 else "\t", text)
