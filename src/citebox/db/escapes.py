"""Escaping of NUL and lone surrogates, which Postgres text cannot hold but a file's name or a model's reply can.

Each is stored as U+FDD0 and four hex digits. Unicode reserves that character for a program's own use.
A `Message` is stored as its plain text, then U+FDD0 and a JSON object of its other wordings.
"""

import json
import re
from collections.abc import Callable
from datetime import datetime
from typing import Any

from psycopg.types.json import Json, Jsonb

from citebox.messages import Message
from citebox.model.base import Frozen

_UNSTORABLE = re.compile("[\0\ud800-\udfff\ufdd0]")
_ESCAPED = re.compile("\ufdd0([0-9a-f]{4})")
_SCALARS = frozenset({int, float, bool, type(None)})


def escape(data: Any) -> Any:  # noqa: ANN401
    """`data`, with every string in it made storable."""
    return _change_strings(data, _escaped)


def unescape(data: Any) -> Any:  # noqa: ANN401
    """`data`, with every string in it as it was before `escape`."""
    return _change_strings(data, _unescaped)


def _escaped(text: str) -> str:
    if isinstance(text, Message):
        return f"{_escaped(text[:])}\ufdd0{json.dumps(text.wordings)}"
    if text.isascii() and "\0" not in text:
        return text
    return _UNSTORABLE.sub(lambda match: f"\ufdd0{ord(match[0]):04x}", text)


def _unescaped(text: str) -> str:
    if "\ufdd0" not in text:
        return text
    text, brace, wordings = text.partition("\ufdd0{")
    text = _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text)
    return Message(text, **json.loads("{" + wordings)) if brace else text


def plain(model: Frozen) -> Any:  # noqa: ANN401
    """A model as JSON data. Pydantic's own JSON mode refuses a lone surrogate."""
    return json.loads(json.dumps(model.model_dump(), default=datetime.isoformat, ensure_ascii=False))


def _change_strings(data: object, change: Callable[[str], str]) -> object:
    # Thousands of values pass here for each case, so the common kinds come first.
    if isinstance(data, str):
        return change(data)
    if type(data) in _SCALARS:
        return data
    if isinstance(data, dict):
        return {_change_strings(key, change): _change_strings(item, change) for key, item in data.items()}
    if isinstance(data, (list, tuple)):
        return [_change_strings(item, change) for item in data]
    if isinstance(data, (Json, Jsonb)):
        return type(data)(_change_strings(data.obj, change))
    return data
