"""Says what is wrong with a form's structure and values, in its writer's terms."""

import re
from collections.abc import Iterator
from types import NoneType
from typing import get_args

from babel import Locale, UnknownLocaleError
from pydantic_core import ErrorDetails

from citebox import values
from citebox.forms.source import KeyPath, Mistake
from citebox.model.base import Frozen
from citebox.model.form import Field, FieldType, Form
from citebox.text.suggestions import did_you_mean
from citebox.values.types import ORDERED_TYPES

_NAME = re.compile(r"[^\W\d]\w*")
NESTING_KEYS = ("groups", "within", "lists")
LOADERS_KEYS = ("templates", "shape", "per_part", "as_number", *NESTING_KEYS)
"""What the loader notes on a form or a field. They are no part of the language."""
_TYPE_SYNONYMS = {
    "string": "text",
    "str": "text",
    "integer": "int",
    "float": "number",
    "decimal": "number",
    "amount": "money",
    "currency": "money",
    "boolean": "bool",
    "person": "name",
}
_SHAPES = {
    "range": "a lowest and a highest value, such as [0, 27]",
    "options": "a list such as [retail, office], or a list of phrases under each option",
    "fields": "a name for each value to find, with its keys under it",
    "columns": "a name for each column, with its keys under it",
    "inputs": "a name for each value that is given with the files, with its keys under it",
    "checks": "a list, with a name, an assert and a say for each check",
    "prefer": "latest, highest, lowest, or a list of options such as [yes, no]",
    "absent": "one value, such as no_info or 0, or [] for a list or a table",
    "assert": 'a condition, such as total == sum(lines.amount). Put "quotes" around one that starts with [ or {',
    "compute": 'an expression, such as max(rent.monthly). Put "quotes" around one that starts with [ or {',
    "mentions": "true, or keys of its own such as {hints: [wheez*]}",
    "judge": "true, or {rewrites: 5} with a number from 0 to 10",
    "name": "a name for the check",
}
_EXPECTED = {"string": "text", "bool": "true or false", "tuple": "a list", "int": "a whole number"}


def explain(error: ErrorDetails) -> Mistake:
    """Rewords one of pydantic's errors for a form's writer."""
    at, kind, given = error["loc"], error["type"], error["input"]
    keys = _keys(at)
    key = keys[-1] if keys else "form"
    if kind == "extra_forbidden":
        return Mistake(at, _unknown_key(str(at[-1]), given, _owner(at)))
    if kind == "value_error":
        return Mistake(at, f"{error['ctx']['error']}.")
    if kind == "model_type" and key == "checks":
        return Mistake(at, "a check needs keys of its own, such as {name: cap, assert: total < 100, say: Too much.}.")
    if kind == "model_type" and key not in ("judge", "mentions"):
        return Mistake(at, f'"{at[-1]}" needs keys of its own, such as {{type: money, ask: The total to pay.}}.')
    if key == "type":
        hint = did_you_mean(_TYPE_SYNONYMS.get(str(given).lower(), str(given)), get_args(FieldType))
        return Mistake(at, f'unknown type "{given}"{hint or "."} The types are {", ".join(get_args(FieldType))}.')
    if kind == "literal_error" and key not in _SHAPES:
        return Mistake(at, f'"{key}" must be {error["ctx"]["expected"]}.')
    expected = _SHAPES.get(key) or _EXPECTED.get(kind.partition("_")[0])
    if kind == "missing" and at[-1] == key:
        return Mistake(at, f'"{key}" is missing. It holds {expected}.')
    if expected == "text" and isinstance(given, dict):
        return Mistake(at, f'"{key}" must be text. Put quotes around text that holds a colon.')
    return Mistake(at, f'"{key}" must be {expected}.' if expected else f'"{key}" is wrong: {error["msg"]}.')


def _keys(at: KeyPath) -> list[str]:
    """The form language's keys along a path, without the names that the user chose between them."""
    keys: list[str] = []
    for part in at[::2]:
        keys.append(str(part))
        if part not in ("fields", "columns", "inputs", "checks"):
            break
    return keys


def _owner(at: KeyPath) -> type[Frozen]:
    """The model whose key the last of the path would be."""
    kind: object = Form
    for part in at[:-1]:
        if isinstance(kind, type) and issubclass(kind, Frozen):
            kind = next(spec.annotation for name, spec in kind.model_fields.items() if part in (name, spec.alias))
            kind = get_args(kind)[0] if NoneType in get_args(kind) else kind
        else:  # a name that the user chose, or a place in a list
            kind = next(inner for inner in reversed(get_args(kind)) if inner is not ...)
    assert isinstance(kind, type) and issubclass(kind, Frozen)
    return kind


def _unknown_key(key: str, given: object, owner: type[Frozen]) -> str:
    keys = [
        spec.alias or name
        for name, spec in owner.model_fields.items()
        if name not in LOADERS_KEYS or owner not in (Form, Field)
    ]
    if hint := did_you_mean(key, keys):
        return f'unknown key "{key}"{hint}'
    if given is None:
        return f'unknown key "{key}". Inside {{…}}, put quotes around text that holds a comma.'
    return f'unknown key "{key}". Check its indentation; the keys here are {", ".join(keys)}.'


def mistakes_in(form: Form) -> Iterator[Mistake]:
    """The mistakes in the locale, names, options and ranges of a form that pydantic has accepted."""
    if not form.fields:
        yield Mistake(("fields",), f'"fields" is empty. It holds {_SHAPES["fields"]}.')
    if form.locale is not None and not _is_locale(form.locale):
        yield Mistake(("locale",), f'unknown locale "{form.locale}". Give a language and country, such as en-US.')
        return
    for name, field in form.fields.items():
        yield from _in_field(name, field, ("fields", name), form.locale)
    for name, given in form.inputs.items():
        like_a_field = Field(type=given.type, options=dict.fromkeys(given.options, ()))
        yield from _in_field(name, like_a_field, ("inputs", name), form.locale)


def _is_locale(tag: str) -> bool:
    try:
        Locale.parse(tag.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return False
    return True


def wrong_name(name: str, at: KeyPath) -> Iterator[Mistake]:
    """A mistake if a form's writer may not give a field this name."""
    if not _NAME.fullmatch(name):
        plain = re.sub(r"\W+", "_", name).strip("_").lower()
        example = plain if _NAME.fullmatch(plain) else f"field_{plain}"
        yield Mistake(at, f'"{name}" cannot name a field. Use letters, digits and _, as in "{example}", and a "title".')


def _in_field(name: str, field: Field, at: KeyPath, locale: str | None) -> Iterator[Mistake]:
    yield from () if field.groups else wrong_name(name, at)
    for option in field.options:
        if values.parse(field.type, option, locale) is None:
            yield Mistake((*at, "options"), f'the option "{option}" is not of type {field.type}. Change one of them.')
    for barred in field.never:
        if values.parse(field.type, barred, None) is None:
            yield Mistake((*at, "never"), f'"{barred}" in "never" is not of type {field.type}. Change one of them.')
    if field.range and (text := _wrong_range(field.type, field.range)):
        yield Mistake((*at, "range"), text)
    for column_name, column in field.columns.items():
        yield from _in_field(column_name, column, (*at, "columns", column_name), locale)


def _wrong_range(kind: FieldType, ends: tuple[str | None, str | None]) -> str | None:
    if kind not in ORDERED_TYPES:
        return f'a field of type {kind} has no "range". Give it one of these types: {", ".join(ORDERED_TYPES)}.'
    given = [end for end in ends if end is not None]
    for end in given:
        if values.parse(kind, end, None) is None:
            return f'"{end}" in "range" is not of type {kind}. Write numbers as 1234.5 and dates as 2024-03-31.'
    if not all(values.within(kind, end, *ends) for end in given):
        return '"range" starts above its end, or its ends cannot be compared. Give the lowest value first.'
    return None
