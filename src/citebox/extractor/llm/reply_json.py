"""Finds the JSON object in a model's reply. Wrapping is taken off, but a cut-off reply is never completed."""

import json
import re
from collections.abc import Iterator

from pydantic import JsonValue

from citebox.extractor.llm.request import InvalidError, Json, RanOnError

_DEEPEST = 32
_STRING = r'"(?>(?:[^"\\]|\\.)*)"'
_STRUCTURE = re.compile(rf'{_STRING}|[{{}}\[\]"]', re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*[}}\]])", re.DOTALL)
_OPENING = re.compile(r'(?:\[\s*)?\{(?=\s*(?:["}]|\Z))')
_THINKING = re.compile(r"\s*<(?:think|thinking|reasoning)>")
_THOUGHT_END = re.compile(r"</(?:think|thinking|reasoning)>")
_BARE = re.compile(r"\s*(?:```\w*\s*)?\{")


def unwrap(text: str, cut_off: bool = False) -> Json:
    """The one object in `text`, with its numbers as strings.

    After `cut_off` it counts only if nothing but white space was being added to it.
    """
    text = _after_thinking(text)
    if not text.strip():
        raise RanOnError
    if cut_off and not (_BARE.match(text) and text.rstrip().rstrip("`").rstrip().endswith("}")):
        raise RanOnError
    found = [_parse(candidate) for candidate in _candidates(text)]
    if not found or not isinstance(found[0], dict):
        raise InvalidError("the reply is not a JSON object")
    if any(other != found[0] for other in found):
        raise InvalidError("the reply holds more than one JSON object")
    return found[0]


def _after_thinking(text: str) -> str:
    """The reply without a leading block of reasoning.

    Some chat templates open the block themselves, so only its end shows. In a bare object, a tag is a quote.
    """
    if not _BARE.match(text) and (end := _THOUGHT_END.search(text)):
        return text[end.end() :]
    return "" if _THINKING.match(text) else text


def _candidates(text: str) -> Iterator[str]:
    """Each outermost stretch of the text that looks like a JSON object."""
    position = 0
    while opening := _OPENING.search(text, position):
        position = _closing(text, opening.start())
        yield text[opening.start() : position]


def _closing(text: str, start: int) -> int:
    """The end of the object that opens at `start`. Raises `RanOnError` if it never closes."""
    depth = 0
    for mark in _STRUCTURE.finditer(text, start):
        depth += (mark[0] in ("{", "[")) - (mark[0] in ("}", "]"))
        if depth > _DEEPEST:
            raise InvalidError("the reply is nested too deeply")
        if depth == 0:
            return mark.end()
        if mark[0] == '"':
            break
    if text.rstrip().rstrip("`").rstrip().endswith("}") and text.count("{", start) == text.count("}", start):
        return len(text)  # whole, but with a stray quotation mark, which the parser will point to
    raise RanOnError


def _parse(text: str) -> JsonValue:
    text = _TRAILING_COMMA.sub(lambda match: match[1] or "", text)
    try:
        # Numbers stay as they were written, so that 9.10 keeps its zero. Quotes often hold raw line breaks.
        parsed: JsonValue = json.loads(
            text, parse_float=str, parse_int=str, parse_constant=str, strict=False, object_pairs_hook=_without_repeats
        )
    except json.JSONDecodeError as error:
        raise InvalidError(f"the reply is not valid JSON ({error.msg}: character {error.pos + 1})") from None
    except RecursionError:
        raise InvalidError("the reply is nested too deeply") from None
    return parsed


def _without_repeats(pairs: list[tuple[str, JsonValue]]) -> Json:
    """The object, unless a key has two values. Keeping the last could turn an answer into an empty list."""
    parsed = dict(pairs)
    if any(parsed[key] != value for key, value in pairs):
        raise InvalidError("the reply gives one key twice")
    return parsed
