"""What a labels file says before any value is parsed, whatever its format."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from citebox.model.form import Field
from citebox.text.folding import key_of
from citebox.text.suggestions import did_you_mean

Raw = str | bool | Decimal | date
"""A value as the file holds it. Only a string needs parsing; the others are JSON's and Excel's own types."""


class LineNumber(NamedTuple):
    """A line of a labels file, or a row of one of its sheets."""

    line: int
    sheet: str = ""

    def __str__(self) -> str:
        return f'sheet "{self.sheet}", row {self.line}' if self.sheet else f"line {self.line}"


class LabelLine(NamedTuple):
    """One line of a labels file, with its values not yet parsed."""

    place: LineNumber
    file: str
    """The path as written. An export names each document of a case, one a line."""
    fields: tuple[tuple[str, object], ...]
    """Each a field of the form with what JSON would give for it: None, a `Raw`, or a list of those or of rows."""
    boxes: object = None
    case: str | None = None


class LabelProblem(NamedTuple):
    """A message about one line of a labels file."""

    place: LineNumber
    text: str


class BadValueError(Exception):
    """One label is left out. The text completes a sentence that begins with the field's name."""


class BadFileError(Exception):
    """The file is wrong as a whole."""


def field_named(header: str, fields: Mapping[str, Field]) -> str | None:
    """Returns the field that a header means, by its name or else its title; None unless there is exactly one."""
    if header in fields:
        return header
    wanted = key_of(header)
    by_name = [name for name in fields if key_of(name) == wanted]
    by_title = [name for name, field in fields.items() if field.title and key_of(field.title) == wanted]
    found = by_name or by_title
    return found[0] if len(found) == 1 else None


def unknown_field(header: str, fields: Mapping[str, Field], what: str = "a field of the form") -> str:
    """Says that a header names no field, and suggests what to write."""
    hint = did_you_mean(header, fields) or f". Use these names: {', '.join(fields)}."
    return f"{quoted(header)} is not {what}{hint}"


def quoted(given: object) -> str:
    """Quotes a user's text for a message, on one line and shortened."""
    text = " ".join("".join(one if one.isprintable() else " " for one in str(given)).split())
    return f'"{text[:99]}…"' if len(text) > 100 else f'"{text}"'
