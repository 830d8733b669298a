"""Parses a form's YAML into plain data, and remembers the line of every key."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import yaml

from citebox.config import Settings, load_settings
from citebox.errors import FormError, MistakesError
from citebox.messages import operator_step
from citebox.model.nesting import joined
from citebox.text.serialized import join_surrogates, without_code_fences, without_exponent

KeyPath = tuple[str | int, ...]

_NULLS = {"", "~", "null"}
_NODE_BYTES = 10
_MAX_SHOWN = 5
_HARD_SPACES = re.compile(r"^[ \xa0-]+|[:,][ \xa0]+|\xa0(?=\r?$)", re.M)
"""A web page's no-break spaces, where YAML needs plain ones."""


class Mistake(NamedTuple):
    """A fault in a form: the path of the key, and a sentence about it."""

    at: KeyPath
    text: str


class FormSource(NamedTuple):
    """A form's data before validation, with its file and the line of each key."""

    path: Path
    data: dict[str, object]
    lines: dict[KeyPath, int]
    from_schema: bool = False
    """Its names are a schema's keys, which may be any text, and its numbers are to be JSON numbers."""
    separator: str = ": "
    """What stands between its own name and a path in it."""

    def error(self, mistakes: Iterable[Mistake]) -> FormError:
        """The error that reports these mistakes, each with its line."""
        if not self.lines:  # a schema or a model, whose mistakes are told by their paths
            named = ((f"{self.path}{self.separator}{joined(*at[1::2])}".rstrip(".: "), text) for at, text in mistakes)
            return FormError("\n".join([f"{name}: {text}" for name, text in named][:_MAX_SHOWN]))
        return MistakesError(self.path, ((self._line(mistake.at), mistake.text) for mistake in mistakes))

    def refuse(self, mistakes: Iterable[Mistake]) -> None:
        """Raises `FormError` if there are any mistakes."""
        if found := list(mistakes):
            raise self.error(found)

    def _line(self, at: KeyPath) -> int:
        return next((self.lines[at[:depth]] for depth in range(len(at), 0, -1) if at[:depth] in self.lines), 1)


class _Loader(yaml.BaseLoader):
    """Allows a question mark in unquoted text within brackets, as YAML 1.2 does: `{ask: What is the rent?}`."""

    _in_plain_text = False

    def scan_plain(self) -> yaml.ScalarToken:
        self._in_plain_text = True
        token: yaml.ScalarToken = super().scan_plain()
        self._in_plain_text = False
        return token

    def peek(self, index: int = 0) -> str:
        character: str = self.buffer[self.pointer + index]
        return "q" if character == "?" and self._in_plain_text else character


def parse_source(text: str, path: Path) -> FormSource:
    """Parses a form's YAML or JSON.

    Every scalar stays text, so that `no`, `010` and `1.10` are what the user wrote. Tags construct nothing.
    """
    settings = load_settings()
    if len(text) > settings.form_kilobytes * 1000:
        raise FormError(f"{path} is " + too_large(settings))
    text = _HARD_SPACES.sub(lambda found: found[0].replace("\xa0", " "), without_code_fences(text))
    if is_json := text.lstrip().startswith("{"):
        text = text.replace("\t", " ")  # JSON may be indented with tabs, which YAML refuses
    try:
        root = yaml.compose(text, _Loader)
    except yaml.MarkedYAMLError as error:
        raise MistakesError(path, [_syntax(error, text, is_json)]) from None
    except RecursionError:
        raise FormError(f"{path} is " + _too_deep(settings)) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise FormError(f"{path} is not YAML text. Give a form saved as plain text.") from None
    if not isinstance(root, yaml.MappingNode):
        raise FormError(f'{path} is not a form. A form has "fields:", with a name and a type for each value to find.')
    reader = _YamlReader(path, settings, is_json)
    return FormSource(path, reader.mapping(root, ()), reader.lines)


def too_large(settings: Settings) -> str:
    """The end of the message for a form or template past the size limit, in words that follow "it is"."""
    return f"larger than the limit of {settings.form_kilobytes:,} kB. Shorten it, or " + operator_step(
        "raise CITEBOX_FORM_KILOBYTES."
    )


def _too_deep(settings: Settings) -> str:
    return (
        f"nested too deeply, past the limit of {settings.form_depth} levels, or holds itself. "
        "Write it out plainly, or " + operator_step("raise CITEBOX_FORM_DEPTH.")
    )


def _syntax(error: yaml.MarkedYAMLError, text: str, is_json: bool) -> tuple[int, str]:
    """The line of a syntax error, and a sentence with advice."""
    unclosed = error.context_mark and any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    if error.problem_mark and text[error.problem_mark.index :].startswith("\t"):
        cause, advice = "a tab cannot stand here", "Indent with spaces."
    elif is_json:
        cause, advice = "this is not valid JSON", "Check the commas, quotes and brackets, and take out any comments."
    else:
        cause = f"this is not valid YAML ({error.problem})"
        advice = 'Check the indentation and brackets, and put "quotes" around text that holds : # or a comma.'
    return mark.line + 1 if mark else 1, f"{cause}. {advice}"


class _YamlReader:
    """Turns YAML nodes into plain data, within the limits on depth and size, and notes each key's line."""

    def __init__(self, path: Path, settings: Settings, is_json: bool) -> None:
        self.path, self.settings, self.is_json = path, settings, is_json
        self.lines: dict[KeyPath, int] = {}
        self.size = 0

    def value(self, node: yaml.Node, at: KeyPath) -> object:
        """The data of any node, which lies at the path `at`."""
        if len(at) > self.settings.form_depth:
            raise self.error(node, f"the form is {_too_deep(self.settings)}")
        self.count(node)
        if isinstance(node, yaml.MappingNode):
            return self.mapping(node, at)
        if isinstance(node, yaml.SequenceNode):
            self.lines |= {(*at, index): item.start_mark.line + 1 for index, item in enumerate(node.value)}
            return [self.value(item, (*at, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.ScalarNode) and node.style:  # quoted
            return join_surrogates(node.value)
        return (
            None
            if node.value in _NULLS
            else without_exponent(join_surrogates(node.value))
            if self.is_json
            else join_surrogates(node.value)
        )

    def mapping(self, node: yaml.MappingNode, at: KeyPath) -> dict[str, object]:
        """The data of a mapping, with `<<` merged in. A repeated key is refused."""
        data: dict[str, object] = {}
        for key_node, value_node in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise self.error(key_node, "a key must be a plain name. Check the brackets.")
            self.count(key_node)
            key = join_surrogates(key_node.value)
            if key in data:
                first = self.lines[(*at, key)]
                raise self.error(key_node, f'"{key}" is already given on line {first}. Rename or remove one of them.')
            self.lines[(*at, key)] = key_node.start_mark.line + 1
            data[key] = self.value(value_node, (*at, key))
        merged = data.pop("<<", None) if isinstance(data.get("<<"), dict) else None
        return merged | data if isinstance(merged, dict) else data

    def count(self, node: yaml.Node) -> None:
        """Counts a node towards the size limit.

        Each use of an alias counts in full, since with them a few lines can ask for billions.
        """
        self.size += _NODE_BYTES + len(node.value)
        if self.size > self.settings.form_kilobytes * 1000:
            raise self.error(node, f"with its aliases written out, the form is {too_large(self.settings)}")

    def error(self, node: yaml.Node, text: str) -> FormError:
        """An error at the node's line."""
        return MistakesError(self.path, [(node.start_mark.line + 1, text)])
