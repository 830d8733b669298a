"""Finds what is wrong with a sketch: all that the form loader refuses, and what no draft should hold."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from citebox.errors import FormError, MistakesError
from citebox.extractor.llm.drafts.form_yaml import as_yaml
from citebox.extractor.llm.drafts.sketch import Sketch, SketchCheck, SketchPart
from citebox.forms import parse_form
from citebox.forms.source import parse_source
from citebox.rules.syntax import parse

_PATH = Path("draft.yaml")


class Fault(NamedTuple):
    """A mistake in a sketch, worded for the model."""

    part: SketchPart | None
    """None if it is the whole form's."""
    text: str

    def __str__(self) -> str:
        noun = "Check" if isinstance(self.part, SketchCheck) else "Field"
        return f'{noun} "{self.part.name}": {self.text}' if self.part else self.text


def faults_in(sketch: Sketch) -> list[Fault]:
    """The faults of the first kind that the sketch has. Each check relies on the one before it."""
    return [*_unwritable(sketch)] or [*_refused(sketch)] or [*_groundless(sketch)]


def pruned(sketch: Sketch) -> tuple[Sketch, list[Fault]] | None:
    """The sketch without its faulty parts and those that rest on them, and the faults. None if no form is left."""
    dropped: list[Fault] = []
    while faults := faults_in(sketch):
        if not (parts := [fault.part for fault in faults if fault.part]):
            return None
        sketch, dropped = sketch.without(parts), dropped + [fault for fault in faults if fault.part]
    return sketch, dropped


def _unwritable(sketch: Sketch) -> Iterator[Fault]:
    """Faults that YAML would hide, such as two fields of one name, of which the second would replace the first."""
    first: dict[str, SketchPart] = {}
    for part in sketch.named:
        if first.setdefault(part.name, part) != part:
            yield Fault(part, "two fields have this name. Rename one of them.")
    for table in sketch.tables:
        if not table.columns:
            yield Fault(table, "a table needs columns.")
        elif len({column.name for column in table.columns}) < len(set(table.columns)):
            yield Fault(table, "two of its columns have one name. Rename one of them.")


def _refused(sketch: Sketch) -> Iterator[Fault]:
    """The form loader's complaints, each laid to the part whose line it names."""
    text = as_yaml(sketch, _PATH.stem)
    try:
        parse_form(text, _PATH, {})
    except MistakesError as error:
        lines = parse_source(text, _PATH).lines
        starts: dict[int, SketchPart | None] = {line: None for at, line in lines.items() if len(at) == 1}
        starts |= {lines["fields", part.name]: part for part in sketch.named}
        starts |= {lines["checks", index]: check for index, check in enumerate(sketch.checks)}
        for line, mistake in error.mistakes:
            yield Fault(starts[max(start for start in starts if start <= line)], mistake)
    except FormError as error:
        yield Fault(None, str(error))


def _groundless(sketch: Sketch) -> Iterator[Fault]:
    """Expressions that name no field. A constant would be shown as sure, though no document gives it."""
    names = {part.name for part in sketch.named}
    stated: list[tuple[SketchPart, str]] = [(field, field.compute) for field in sketch.computed]
    for part, expression in stated + [(check, check.condition) for check in sketch.checks]:
        if not any(isinstance(node, ast.Name) and node.id in names for node in ast.walk(parse(expression))):
            yield Fault(part, "its expression names no field, so it would be the same for every document.")
