"""A field's sayings as regular expressions over folded text, in which each typed value is a run of one mark."""

import re
from collections.abc import Iterable
from functools import cache
from typing import get_args

from citebox.model.form import Field, FieldType
from citebox.model.says import GAP_WORDS, MOST_REPEATS, TOKEN
from citebox.text.folding import fold

MARKS: dict[FieldType, str] = {kind: chr(0xE000 + at) for at, kind in enumerate(get_args(FieldType))}
_MARK = "\ue000-\ue0ff"
_LETTER = rf"(?:[^\W_]|[{_MARK}])"
_FIGURE = rf"(?<!{_LETTER})(?:[{_MARK}]++|\d++(?>(?:[.,·]\d++)*))"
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
        tokens = TOKEN.findall(pattern)
        return "".join(self._token(token, tokens[at + 1 :]) for at, token in enumerate(tokens))

    def _token(self, token: str, rest: list[str]) -> str:
        """Each takes the space after it."""
        if token.startswith("{"):
            name = token.strip("{:")
            return f"(?P<slot_{name}>{'' if token.endswith(':') else self._slot(name, is_last=len(rest) == 1)}"
        if token.startswith("..."):
            return rf"(?:(?!{self._stop})(?:[^\s,;()]++|[,;()]) ?+){{0,{int(token[3:] or GAP_WORDS)}}}?"
        if term := re.fullmatch(r"<(\w+)>([+?]?)", token):
            one = self._term(term[1])
            several = rf"(?>{one})(?:[,;/]? ?(?:(?:and|or) )?(?>{one})){{0,{MOST_REPEATS}}}"
            return {"+": several, "?": f"(?>{one}?)", "": one}[term[2]]
        fixed = {"}": ")", "^": "^", "$": r"(?=[.!? ]*\d{0,2}$)"}
        if token in fixed:
            return fixed[token]
        optional = token.endswith("?") and len(token) > 1
        words = (token[:-1] if optional else token).split("|")
        one = f"(?:(?:{'|'.join(_word(word) for word in words if word)}) ?+)"
        return f"(?>{one}?)" if optional else one

    def _term(self, name: str) -> str:
        wordings = (_countries() if wording == "@countries" else (wording,) for wording in self._wordings[name])
        return self._any(sorted((one for some in wordings for one in some), key=len, reverse=True))

    def _slot(self, name: str, is_last: bool) -> str:
        field = self._field.columns.get(name, self._field)
        if field.type not in ("text", "name"):
            return rf"(?<![{_MARK}.]){MARKS[field.type]}++(?! ?%|\.\d) ?+"
        word, most = (r"[^\s,;:()\[\]]++", _CELL_WORDS) if self._field.columns else (r"\S++", _VALUE_WORDS)
        return rf"(?<!{_LETTER})(?:(?!{self._stop}){word} ?+){{1,{most}}}{'' if is_last else '?'}"


def _word(word: str) -> str:
    if word == "#":
        return _FIGURE
    # Folding drops a hyphen between letters, and print may have a space there.
    pieces = (re.escape(fold(piece).text).replace(r"\*", r"[^\W_]*") for piece in word.split("-"))
    body = "[ -]?".join(pieces) if word != "-" else "-"
    return f"{f'(?<!{_LETTER})' * word[0].isalnum()}{body}{f'(?!{_LETTER})' * (word[-1].isalnum() or word[-1] == '*')}"


@cache
def _countries() -> tuple[str, ...]:
    from babel import Locale

    names = (name for code, name in Locale("en").territories.items() if code.isalpha() and code not in ("ZZ", "UN"))
    return tuple(re.sub(r" (?:\(|SAR|- ).*", "", name).replace("&", "and") for name in names)
