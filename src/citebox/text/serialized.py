"""Undoes what copying and saving do to the text of JSON and YAML."""

import re
from decimal import Decimal

_FENCE = re.compile(r"^```\w*[ \r]*$", re.M)
_EXPONENT = re.compile(r"-?\d+(\.\d+)?[eE][+-]?\d\d?")


def without_code_fences(text: str) -> str:
    """`text` without the ``` lines around code that was copied from a chat. Lines keep their numbers."""
    return _FENCE.sub("", text)


def without_exponent(number: str) -> str:
    """A JSON number in plain digits: "1e3" becomes "1000". Other text stays as it is."""
    return f"{Decimal(number):f}" if _EXPONENT.fullmatch(number) else number


def join_surrogates(text: str) -> str:
    """`text` with each surrogate pair as one character, and U+FFFD for a lone half.

    JSON escapes a character beyond U+FFFF as such a pair.
    """
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
