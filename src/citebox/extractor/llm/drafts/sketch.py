"""What the model fills in: the part of the form language that a first draft needs, as lists of flat objects.

It has no key that names a file or hides text. So whatever a sample tells the model, a draft can do no more than ask
questions and compute from the answers.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated, Literal, get_args, get_origin

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from citebox.extractor.llm.printable import one_line
from citebox.extractor.llm.request import Json
from citebox.extractor.llm.schema import object_of
from citebox.model.form import FieldType, Look
from citebox.text.phrases.syntax import literal

Kind = Literal[
    "text", "person", "organisation", "name", "address", "id", "int", "number", "money", "quantity", "fraction", "date",
    "bool",
]  # fmt: skip
LOOKS: dict[str, tuple[FieldType, Look]] = {
    "person": ("name", "person"),
    "organisation": ("name", "organisation"),
    "address": ("text", "address"),
}
"""Kinds that a form writes as a type with `looks_like`. One choice is easier for a model than two."""


def as_name(text: str) -> str:
    """The text as a field's name: `Total Amount` and `totalAmount` become `total_amount`."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", unicodedata.normalize("NFKC", text))
    return re.sub(r"[\W_]+", "_", parted).strip("_").lower()[:60]


def _phrases(texts: tuple[str, ...]) -> tuple[str, ...]:
    """The texts on one line each, without closing colons, blanks and repeats."""
    bare = [phrase for text in texts if (phrase := one_line(text).rstrip(": "))]
    first = {phrase.casefold(): phrase for phrase in reversed(bare)}
    return tuple(dict.fromkeys(first[phrase.casefold()] for phrase in bare))


def _captions(texts: tuple[str, ...]) -> tuple[str, ...]:
    """Captions are copied from the samples, so a `|` or a `*` in one is print, and no sign of a phrase."""
    return _phrases(tuple(map(literal, texts)))


Line = Annotated[str, AfterValidator(one_line)]
Name = Annotated[str, AfterValidator(as_name)]
Phrases = Annotated[tuple[str, ...], AfterValidator(_phrases)]


class _SketchModel(BaseModel):
    """A server that ignores the schema may leave out what is empty. Keys that it adds are never copied."""

    model_config = ConfigDict(frozen=True, extra="ignore", coerce_numbers_to_str=True)


class SketchColumn(_SketchModel):
    """A table's column, and the keys that a plain field shares with one."""

    name: Name
    ask: Line = ""
    type: Kind
    labels: Annotated[tuple[str, ...], AfterValidator(_captions)] = ()
    options: Phrases = ()


class SketchField(SketchColumn):
    """A field that is no table."""

    many: bool = False


class SketchTable(_SketchModel):
    """A field with columns."""

    name: Name
    ask: Line = ""
    columns: tuple[SketchColumn, ...]


class SketchComputed(_SketchModel):
    """A field that an expression gives."""

    name: Name
    compute: Line


class SketchCheck(_SketchModel):
    """A condition on the fields, and what to say if it fails."""

    name: Name
    condition: Annotated[Line, Field(alias="assert")]
    say: Line = ""


class Sketch(_SketchModel):
    """A form as the model gives it."""

    title: Line = ""
    fields: tuple[SketchField, ...]
    tables: tuple[SketchTable, ...] = ()
    computed: tuple[SketchComputed, ...] = ()
    checks: tuple[SketchCheck, ...] = ()
    locale: Line = ""

    @property
    def named(self) -> tuple[SketchField | SketchTable | SketchComputed, ...]:
        """All that becomes a field of the form."""
        return (*self.fields, *self.tables, *self.computed)

    def without(self, parts: Sequence["SketchPart"]) -> "Sketch":
        """The sketch with these parts removed."""
        lists = ("fields", "tables", "computed", "checks")
        return self.model_copy(
            update={key: tuple(part for part in getattr(self, key) if part not in parts) for key in lists}
        )


SketchPart = SketchField | SketchTable | SketchComputed | SketchCheck


def read_sketch(reply: Json) -> Sketch | list[str]:
    """The sketch, or how the reply differs from one."""
    try:
        return Sketch.model_validate(reply)
    except ValidationError as error:
        return [
            f"{'.'.join(map(str, each['loc']))}: {each['msg'].replace('tuple', 'list')}." for each in error.errors()
        ]


def schema_of(kind: object = Sketch) -> Json:
    """The JSON Schema of a sketch or of a part. Pydantic's has references and optional keys, which servers refuse."""
    if isinstance(kind, type) and issubclass(kind, _SketchModel):
        return object_of({spec.alias or key: schema_of(spec.annotation) for key, spec in kind.model_fields.items()})
    if get_origin(kind) is tuple:
        return {"type": "array", "items": schema_of(get_args(kind)[0])}
    if get_origin(kind) is Literal:
        return {"type": "string", "enum": [*get_args(kind)]}
    return {"type": "boolean" if kind is bool else "string"}
