"""Converts a JSON Schema to the data that a YAML form would have for it."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any, get_args
from urllib.parse import unquote

from citebox.errors import FormError
from citebox.forms.nesting import AS_NUMBER, Keys
from citebox.forms.source import FormSource
from citebox.model.form import FieldType
from citebox.model.nesting import VALUE
from citebox.text import lexicon

Schema = Mapping[str, Any]
Trail = tuple[int, ...]
"""How a part of a schema was reached: the identity of each reference on the way, and a 0 for each other step."""

OWN_KEYS = "x-citebox"
"""The keyword under which a schema, or any property in it, gives keys of the form language."""
_MARKS = ("properties", "$schema", "$ref", "$defs", "allOf", "anyOf", "oneOf", "items")
_WRAPPERS = ("schema", "json_schema", "schema_definition", "data_schema", "input_schema", "parameters", "function")
"""Where other tools keep a schema, beside its name and description."""
_TYPES = {"string": "text", "integer": "int", "number": "number", "boolean": "bool"}
_OF_VALUES = {bool: "boolean", int: "integer", float: "number", Decimal: "number"}
_BOUNDS = (("minimum", 0, 0), ("exclusiveMinimum", 0, 1), ("maximum", 1, 0), ("exclusiveMaximum", 1, -1))
_MOST_LEVELS, _MOST_PARTS = 30, 50_000
_MOST_VALUES = 2000


def is_schema(data: object) -> bool:
    """Whether a file's data is a JSON Schema, by itself or wrapped as another tool keeps it, and not a form."""
    if not isinstance(data, Mapping) or data.keys() & {"fields", "extends"}:
        return False
    is_plain = any(mark in data for mark in _MARKS) or data.get("type") == "object"
    return is_plain or any(is_schema(data.get(key)) for key in _WRAPPERS)


def source_of_schema(schema: Schema, path: Path | None, *, is_model: bool = False) -> FormSource:
    """The form's data. Without a `path` to name it, it is named for its title, or else for its first keys.

    Raises `FormError` with a path. A pydantic model's schema has its types as they were meant, so none is inferred.
    """
    separator = "." if is_model else ": "
    about: dict[str, Any] = {}
    while inner := next((schema[key] for key in _WRAPPERS if is_schema(schema.get(key))), None):
        about, schema = about | {"title": schema.get("name"), "description": schema.get("description")}, inner
    converter = _Converter(schema, f"{path or 'The schema'}", separator, infers=not is_model)
    root = converter.resolved(schema, (), (), is_root=True)[0]
    if _kind(root) != "object":
        raise converter.error((), 'it must be an object with "properties". Put what it describes under a key.')
    title, guidance = (root.get(key) or about.get(key) for key in ("title", "description"))
    fields: Any = converter.field(schema, (), ())["fields"]
    data = {"title": title, "guidance": guidance, "fields": fields}
    name = path or Path(snake_case(str(title or "")) or snake_case(" ".join(["schema", *fields][:4])))
    return FormSource(name, data | _own(root), {}, from_schema=True, separator=separator)


def snake_case(title: str) -> str:
    """A form's name for a title or a class's name."""
    return re.sub(r"\W+|(?<=[a-z0-9])(?=[A-Z])", "_", title).strip("_").lower()


class _Converter:
    """Turns each part of one schema into a field's keys."""

    def __init__(self, root: Schema, name: str, separator: str, *, infers: bool) -> None:
        self.root, self.name, self.separator, self.infers = root, name, separator, infers
        self.parts = self.values = 0

    def error(self, at: tuple[str, ...], text: str) -> FormError:
        return FormError(f"{self.name}{self.separator}{'.'.join(at)}: {text}" if at else f"{self.name}: {text}")

    def field(self, given: object, at: tuple[str, ...], refs: Trail) -> Keys:
        """The keys of the field at the path `at`."""
        schema, refs = self.resolved(given, at, refs)
        said = {"title": schema.get("title"), "ask": schema.get("description")}
        keys: Keys = {key: text for key, text in said.items() if isinstance(text, str)}
        if (kind := _kind(schema)) == "object":
            return keys | {"fields": self._members(schema, at, refs)} | (_own(schema) if at else {})
        if kind != "array":
            return keys | self._value(schema, at) | _own(schema)
        item = self.field(self._item(schema, at), at, (*refs, 0))
        keys = {key: text for key, text in item.items() if key == "ask"} | keys
        if item.get("many") or "columns" in item:
            return keys | {"columns": {VALUE: item}} | _own(schema)
        if "fields" in item:
            return keys | {"columns": item["fields"]} | _own(schema)
        own_type = {"type": schema["type"]} if _is_own_type(schema.get("type")) else {}
        return item | keys | {"many": "true"} | own_type | _examples(schema) | _own(schema)

    def resolved(
        self, given: object, at: tuple[str, ...], refs: Trail, *, is_root: bool = False
    ) -> tuple[Schema, Trail]:
        """A schema with its `$ref`, `allOf`, `anyOf` and `oneOf` worked into it, and the references followed so far."""
        self.parts += 1
        if len(at) + len(refs) > 2 * _MOST_LEVELS or len(at) > _MOST_LEVELS or self.parts > _MOST_PARTS:
            raise self.error(at, "it is nested too deeply or too widely. Ask for a part of it.")
        if given is True or given is None:
            return {}, refs
        if not isinstance(given, Mapping):
            raise self.error(at, 'this is no schema. Describe it with an object, such as {"type": "string"}.')
        own = {key: one for key, one in given.items() if key not in ("$ref", "allOf", "anyOf", "oneOf")}
        parts: list[tuple[Schema, Trail]] = []
        if "$ref" in given:
            target, followed = self.resolved(self._target(given, at, refs), at, (*refs, id(given)))
            # A shared definition's title names a type, such as "Party", and not this field.
            parts.append(({key: one for key, one in target.items() if is_root or key != "title"}, followed))
        parts += [self.resolved(one, at, (*refs, 0)) for one in self._listed(given, "allOf", at)]
        if ways := [*self._listed(given, "anyOf", at), *self._listed(given, "oneOf", at)]:
            each = [self.resolved(one, at, (*refs, 0)) for one in ways]
            parts.append((_either([one for one, _ in each]), tuple(ref for _, some in each for ref in some)))
        followed = tuple(dict.fromkeys(ref for _, some in parts for ref in some if ref and ref not in refs))
        return _merged([*(part for part, _ in parts), own], "allOf"), (*refs, *followed)

    def _listed(self, schema: Schema, key: str, at: tuple[str, ...]) -> list[object]:
        if not isinstance(given := schema.get(key, []), list | tuple):
            raise self.error(at, f'"{key}" must be a list.')
        return list(given)

    def _target(self, given: Schema, at: tuple[str, ...], refs: Trail) -> object:
        ref = given["$ref"]
        if id(given) in refs or ref == "#":
            raise self.error(at, "it holds itself, so it has no end. Write out as many levels as you need.")
        if not (isinstance(ref, str) and ref.startswith("#/")):
            raise self.error(at, f'"$ref" points outside the schema, to {ref}. Copy what it names into "$defs".')
        target: Any = self.root
        for step in (unquote(part).replace("~1", "/").replace("~0", "~") for part in ref[2:].split("/")):
            try:
                target = target[int(step) if isinstance(target, list) else step]
            except (KeyError, IndexError, TypeError, ValueError):
                raise self.error(at, f'"$ref" points to {ref}, which the schema does not have. Correct it.') from None
        return target

    def _members(self, schema: Schema, at: tuple[str, ...], refs: Trail) -> Keys:
        if not _properties(schema):
            advice = 'Name them under "properties", or ask for a list of objects with a name and a value.'
            raise self.error(at, f"a form cannot ask for an object whose keys are not known. {advice}")
        members = _properties(schema).items()
        return {str(key): self.field(one, (*at, str(key)), refs) for key, one in members if one is not False}

    def _item(self, schema: Schema, at: tuple[str, ...]) -> object:
        given = schema.get("prefixItems", schema.get("items"))
        items = [*given] if isinstance(given, list | tuple) else [given]
        if any(item != items[0] for item in items):
            raise self.error(at, "its items differ by their place. Make it an object, with a name for each.")
        return items[0] if items else None

    def _value(self, schema: Schema, at: tuple[str, ...]) -> Keys:
        self.values += 1
        if self.values > _MOST_VALUES:
            raise self.error((), f"with its references written out, it has over {_MOST_VALUES:,} values. Divide it.")
        options, types = _options(schema), _types(schema)
        if strays := [one for one in types if one not in _TYPES and not _is_own_type(one)]:
            raise self.error(at, f'unknown type "{strays[0]}". Use one of: object, array, {", ".join(_TYPES)}.')
        kind = _form_type(types, schema.get("format"))
        if self.infers and types == {"string"} and not (options or schema.get("format")):
            kind = _meant_type(at, str(schema.get("description")))
        keys: Keys = {"type": kind} if kind != "text" else {}
        if kind == "text" and types & {"integer", "number"}:
            keys[AS_NUMBER] = True
        if options and kind != "bool":
            keys["options"] = as_text(options)
        if kind == "text" and isinstance(form := schema.get("format"), str):
            keys["rules"] = [f"It is of the kind: {form}."]
        has_order = kind not in ("text", "name", "bool")
        return keys | _examples(schema) | (self._bounds(schema, whole=kind == "int") if has_order else {})

    def _bounds(self, schema: Schema, *, whole: bool) -> Keys:
        """The `range` and `never` keys. A range includes its ends, so an open one moves by one or is barred."""
        ends: list[object] = [None, None]
        never: list[object] = []
        for name, end, step in _BOUNDS:
            if (bound := schema.get(name)) is not None and not isinstance(bound, bool) and not _is_vast(bound):
                is_open = step or schema.get(f"exclusiveM{name[1:]}") is True  # as draft 4 has it
                moves = whole and re.fullmatch(r"-?\d{1,99}(\.0)?", str(bound))
                ends[end] = int(Decimal(str(bound))) + (step or bool(is_open) * (1 - 2 * end)) if moves else bound
                never += [bound] if is_open and not whole else []
        return {} if ends == [None, None] else {"range": as_text(ends), "never": as_text(never)}


def _is_vast(bound: object) -> bool:
    """Whether a bound is only the limit of a machine's numbers, as generated schemas give."""
    return isinstance(bound, int | float | Decimal) and not -(2**53) + 1 < bound < 2**53 - 1


def _own(schema: Schema) -> Keys:
    own = schema.get(OWN_KEYS)
    return {str(key): as_text(value) for key, value in own.items()} if isinstance(own, Mapping) else {}


def _examples(schema: Schema) -> Keys:
    given = schema.get("examples")
    return {"examples": [str(as_text(one)) for one in given]} if isinstance(given, list) and given else {}


def _properties(schema: Schema) -> Schema:
    return given if isinstance(given := schema.get("properties"), Mapping) else {}


def _options(schema: Schema) -> list[object]:
    given = [schema["const"]] if "const" in schema else schema.get("enum")
    return [one for one in given if one not in (None, "")] if isinstance(given, list | tuple) else []


def _types(schema: Schema) -> set[str]:
    """The types that a schema allows besides null, or else those of its options."""
    given = schema.get("type")
    listed = given if isinstance(given, list | tuple) else [given]
    named = {str(one).lower() for one in listed if one is not None} - {"null"}  # some tools write "STRING"
    return named or {_OF_VALUES.get(type(one), "string") for one in _options(schema)}


def _is_own_type(given: object) -> bool:
    return given in get_args(FieldType)


def _form_type(types: set[str], form: object) -> str:
    """The type that holds a value of any of these. A number beside a string is the main thing, a whole one is not."""
    if len(types) == 1 and _is_own_type(own := min(types)):
        return own
    if types <= {"string"}:
        return "date" if form == "date" else "text"
    return "number" if "number" in types else _TYPES.get(min(types), "text") if len(types) == 1 else "text"


def _meant_type(at: tuple[str, ...], description: str) -> str:
    """The type of a string that its key or description shows to be a party's name, or a date to be rewritten."""
    words = snake_case(" ".join(at[-2:])).removesuffix("_name").split("_")
    if words[-1] in ("party", "parties") or words[-1].removesuffix("s") in lexicon.PARTY_ROLES:
        return "name"
    return "date" if "YYYY-MM-DD" in description.upper() else "name" if description.startswith("Who ") else "text"


def _kind(schema: Schema) -> str:
    types = _types(schema)
    if _properties(schema):
        return "object"
    if "array" in types or schema.keys() & {"items", "prefixItems"}:
        return "array"
    return "object" if types == {"object"} else "value"


def _either(ways: list[Schema]) -> Schema:
    """One schema for a value that may be any of these.

    Objects pool their properties, and a list wins over a single value, since it can hold one.
    """
    ways = [one for one in ways if one.get("type") != "null" and one.get("const", "") is not None]
    known = [one for one in ways if _kind(one) != "object" or _properties(one)] or ways
    for kind in ("array", "object"):
        if alike := [one for one in known if _kind(one) == kind]:
            items = [one["items"] for one in alike if isinstance(one.get("items"), Mapping)]
            return {**_merged(alike[::-1], "anyOf"), **({"items": {"anyOf": items}} if items[1:] else {})}
    typed = [one for one in known if _types(one)]
    if len(typed) < 2:
        return typed[0] if typed else {}
    options = [option for one in typed for option in _options(one)] if all(map(_options, typed)) else []
    formats = {str(one.get("format")) for one in typed}
    shared = {"format": typed[0].get("format")} if len(formats) == 1 else {}
    return {"type": sorted({kind for one in typed for kind in _types(one)}), "enum": options} | shared


def _merged(parts: list[Schema], joiner: str) -> Schema:
    """The parts as one schema, in which a later keyword replaces an earlier. `joiner` joins a repeated property."""
    merged = {key: value for part in parts for key, value in part.items()}
    if sum(bool(_properties(part)) for part in parts) > 1:
        ordered = parts if joiner == "allOf" else parts[::-1]
        names = dict.fromkeys(name for part in ordered for name in _properties(part))
        merged["properties"] = {name: {joiner: list(_each(ordered, name))} for name in names}
    return merged


def _each(parts: list[Schema], name: str) -> Iterator[object]:
    return (_properties(part)[name] for part in parts if _properties(part).get(name, False) is not False)


def as_text(value: object) -> object:
    """A value as a form's YAML would give it, with every scalar as text."""
    if isinstance(value, Mapping):
        return {str(key): as_text(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [as_text(inner) for inner in value]
    if isinstance(value, float | Decimal):
        return format(Decimal(str(value)), "f")
    return None if value is None else str(value).lower() if isinstance(value, bool) else str(value)
