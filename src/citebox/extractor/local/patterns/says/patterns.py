"""A field's `says` as regular expressions over folded text, in which each typed value is a run of one mark."""

import re
from collections.abc import Iterable
from functools import cache
from typing import get_args

from citebox.model.form import Field, FieldType
from citebox.text.phrases.gaps import SKIPPED_WORD
from citebox.text.phrases.search import Spacing, word_pattern
from citebox.text.phrases.syntax import MOST_REPEATS, Edge, Element, PhraseGap, Slot, Term, parse_pattern

MARKS: dict[FieldType, str] = {kind: chr(0xE000 + at) for at, kind in enumerate(get_args(FieldType))}
_MARK = "\ue000-\ue0ff"
_LETTER = rf"(?:[^\W_]|[{_MARK}])"
_FIGURE = rf"(?:[{_MARK}]++|\d++(?>(?:[.,·]\d++)*))"
# Folding drops a hyphen between letters, and print may have a space there.
_SPACING = Spacing(between=" ?+", letter=_LETTER, hyphen="[ -]?", number=_FIGURE)
_CELL_WORDS, _VALUE_WORDS = 10, 70


class Patterns:
    def __init__(self, field: Field) -> None:
        assert field.says
        self._field, self._stop = field, "(?!)"
        self._wordings = field.says.terms
        self._stop = self._any(field.says.stops)

    def each(self, patterns: Iterable[str]) -> list[re.Pattern[str]]:
        """A slot is the group `slot_` and its column's name."""
        return [re.compile(self._pattern(pattern)) for pattern in patterns]

    def any(self, patterns: Iterable[str]) -> re.Pattern[str]:
        return re.compile(self._any(patterns))

    def _any(self, patterns: Iterable[str]) -> str:
        return f"(?:{'|'.join(map(self._pattern, patterns)) or '(?!)'})"

    def _pattern(self, pattern: str) -> str:
        return self._sequence(parse_pattern(pattern))

    def _sequence(self, elements: tuple[Element, ...]) -> str:
        return "".join(self._element(one, is_last=at == len(elements)) for at, one in enumerate(elements, 1))

    def _element(self, element: Element, is_last: bool) -> str:
        """The regular expression for one element, and for the space after it."""
        if isinstance(element, Slot):
            value = self._slot(element.name, is_last) if element.body is None else self._sequence(element.body)
            return f"(?P<slot_{element.name}>{value})"
        if isinstance(element, PhraseGap):
            return rf"(?:(?!{self._stop})(?:{SKIPPED_WORD}) ?+){{0,{element.reach}}}?"
        if isinstance(element, Edge):
            return "^" if element.is_start else r"(?=[.!? ]*\d{0,2}$)"
        if not isinstance(element, Term):
            one = f"(?:{word_pattern(element, _SPACING)}{_SPACING.between})"
        elif element.is_list:
            one = self._term(element.name)
            return rf"(?>{one})(?:[,;/]? ?(?:(?:and|or) )?(?>{one})){{0,{MOST_REPEATS}}}"
        else:
            one = self._term(element.name)
        return f"(?>{one}?)" if element.is_optional else one

    def _term(self, name: str) -> str:
        wordings = (_countries() if wording == "@countries" else (wording,) for wording in self._wordings[name])
        return self._any(sorted((one for some in wordings for one in some), key=len, reverse=True))

    def _slot(self, name: str, is_last: bool) -> str:
        field = self._field.columns.get(name, self._field)
        if field.type not in ("text", "name"):
            return rf"(?<![{_MARK}.]){MARKS[field.type]}++(?! ?%|\.\d) ?+"
        word, most = (r"[^\s,;:()\[\]]++", _CELL_WORDS) if self._field.columns else (r"\S++", _VALUE_WORDS)
        return rf"(?<!{_LETTER})(?:(?!{self._stop}){word} ?+){{1,{most}}}{'' if is_last else '?'}"


@cache
def _countries() -> tuple[str, ...]:
    from babel import Locale

    names = (name for code, name in Locale("en").territories.items() if code.isalpha() and code not in ("ZZ", "UN"))
    return tuple(re.sub(r" (?:\(|SAR|- ).*", "", name).replace("&", "and") for name in names)
