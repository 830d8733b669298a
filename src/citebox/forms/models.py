"""Converts a pydantic model to a form."""

import inspect
import re
from collections.abc import Iterator, Sequence, Set
from datetime import date, datetime
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from citebox.errors import FormError
from citebox.forms.source import FormSource
from citebox.model.form import FieldType

Keys = dict[str, object]

_TYPES: dict[type, FieldType] = {
    bool: "bool",
    int: "int",
    float: "number",
    Decimal: "number",
    Fraction: "fraction",
    date: "date",
    str: "text",
}
_LISTS = (list, set, frozenset, tuple, Sequence, Set)


def source_of(model: type[BaseModel]) -> FormSource:
    """The data that a YAML form would have for a model.

    `json_schema_extra`, of a field or of the model, adds any other keys.
    """
    data: Keys = {
        "form": re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", model.__name__).lower(),
        "title": model.model_config.get("title"),
        "guidance": inspect.cleandoc(model.__doc__) if model.__doc__ else None,
        "fields": _fields(model, model.__name__, in_table=False),
    }
    return FormSource(Path(model.__name__), data | _extra(model.model_config.get("json_schema_extra")), {})


def _fields(model: type[BaseModel], place: str, *, in_table: bool) -> Keys:
    return {name: _field(info, f"{place}.{name}", in_table) for name, info in model.model_fields.items()}


def _field(info: FieldInfo, place: str, in_table: bool) -> Keys:
    kind, marks = _bare(info.annotation, info.metadata)
    is_list = get_origin(kind) in _LISTS and len({*get_args(kind)} - {...}) == 1
    if is_list:
        kind, marks = _bare(get_args(kind)[0], [])
    is_table = isinstance(kind, type) and issubclass(kind, BaseModel)
    if in_table and (is_list or is_table):
        raise FormError(f"{place}: a column holds one value, not a list or a model. Move it up to the outer model.")
    keys: Keys = {"title": info.title, "ask": info.description, "examples": _as_text(info.examples or [])}
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        keys["columns"] = _fields(kind, place, in_table=True)
    else:
        keys |= _value(kind, place) | _bounds(marks, whole=kind is int) | {"many": is_list}
    return keys | _extra(info.json_schema_extra)


def _bare(kind: object, marks: list[object]) -> tuple[object, list[object]]:
    """A type without `Annotated` and `| None`, and its annotations. Any value may be missing from a document."""
    arguments = [argument for argument in get_args(kind) if argument is not NoneType]
    if get_origin(kind) is Annotated:
        return _bare(arguments[0], [*marks, *arguments[1:]])
    if get_origin(kind) in (Union, UnionType) and len(arguments) == 1:
        return _bare(arguments[0], marks)
    return kind, marks


def _value(kind: object, place: str) -> Keys:
    if get_origin(kind) is Literal or (isinstance(kind, type) and issubclass(kind, Enum)):
        members = list(kind) if isinstance(kind, type) else get_args(kind)  # type: ignore[call-overload]
        options = [member.value if isinstance(member, Enum) else member for member in members if member is not None]
        whole = all(type(option) is int for option in options)
        return {"type": "int" if whole else "text", "options": _as_text(options)}
    if isinstance(kind, type) and not issubclass(kind, datetime):
        for base, name in _TYPES.items():
            if issubclass(kind, base):
                return {"type": name}
    raise FormError(
        f"{place}: {getattr(kind, '__name__', kind)} is no type that a form has. "
        "Use str, int, float, Decimal, Fraction, bool, date, a Literal, an Enum, a model, or a list of one of these."
    )


def _flat(marks: Sequence[object]) -> Iterator[object]:
    for mark in marks:
        yield from mark.metadata if isinstance(mark, FieldInfo) else (mark,)


def _bounds(marks: Sequence[object], *, whole: bool) -> Keys:
    """The `range` and `never` keys for pydantic's bounds.

    A range includes its ends. So `gt` moves a whole number's by one, and bars any other's.
    """
    ends: list[object] = [None, None]
    never: list[object] = []
    for mark in _flat(marks):
        for name, end, step in (("ge", 0, 0), ("gt", 0, 1), ("le", 1, 0), ("lt", 1, -1)):
            if (bound := getattr(mark, name, None)) is not None:
                ends[end] = bound + step if whole else bound
                never += [bound] if step and not whole else []
    return {} if ends == [None, None] else {"range": _as_text(ends), "never": _as_text(never)}


def _extra(extra: object) -> Keys:
    return {key: _as_text(value) for key, value in extra.items()} if isinstance(extra, dict) else {}


def _as_text(value: object) -> object:
    """A value as a form's YAML would give it, with every scalar as text."""
    if isinstance(value, dict):
        return {str(key): _as_text(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_as_text(inner) for inner in value]
    if isinstance(value, float | Decimal):
        return format(Decimal(str(value)), "f")
    return None if value is None else str(value).lower() if isinstance(value, bool) else str(value)
