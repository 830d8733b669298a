"""The delimiters of a CSV file, which part values although they look like a number's own marks."""

import re


def delimiter_of(name: str, text: str) -> str | None:
    """None unless the file is named as CSV."""
    return max(",;\t", key=text[:2000].count) if name.lower().endswith(".csv") else None


def parted(name: str, text: str) -> str:
    """`text` with a tab for each delimiter, so that `1,14.50` is two numbers. Offsets stay as they are."""
    delimiter = delimiter_of(name, text)
    if delimiter is None:
        return text
    return re.sub(rf'"[^"]*"|{delimiter}', lambda found: found[0] if len(found[0]) > 1 else "\t", text)
