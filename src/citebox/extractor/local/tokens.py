"""Splits text into words and marks, keeping the stop of an initial or an abbreviation with its word."""

import re
from typing import NamedTuple

from citebox.extractor.local import lexicon
from citebox.extractor.local.lexicon import plain

_TOKEN = re.compile(
    r"(?:[^\W\d_]\.){2,}(?:[^\W\d_]\b)?|[A-Za-z](?:/[A-Za-z]){1,2}\b|[^\W_]+(?:(?:['’&]|-\n?)[^\W_]+)*|[^\s_]"
)
_SHORTENED = lexicon.HONORIFICS | {
    "st",
    "ste",
    "mt",
    "ft",
    "wm",
    "chas",
    "geo",
    "thos",
    "jas",
    "bros",
    "sdn",
    "pte",
    "co",
}


class Token(NamedTuple):
    text: str
    plain: str
    start: int
    gap: str
    """What lies between the token before and this one."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_initial(self) -> bool:
        return self.text[0].isupper() and (len(self.plain) == 1 or self.text.count(".") >= 2)


def tokenise(text: str) -> list[Token]:
    tokens: list[Token] = []
    end = 0
    for match in _TOKEN.finditer(text):
        word, (start, stop) = match[0], match.span()
        if word in ".," and start == end and tokens and _takes_stop(tokens[-1], word, text[stop : stop + 3]):
            tokens[-1] = tokens[-1]._replace(text=tokens[-1].text + word)
        else:
            tokens.append(Token(word, plain(word), start, text[end:start]))
        end = stop
    return tokens


def _takes_stop(token: Token, mark: str, after: str) -> bool:
    if not token.text[0].isupper() or token.text[-1] in ".,":
        return False
    if mark == ",":  # OCR often reads the stop after an initial as a comma
        return len(token.text) == 1 and token.text != "I" and after.lstrip()[:1].isupper()
    short = token.plain in _SHORTENED or token.plain in ("inc", "corp", "ltd", "bhd", "jr", "sr")
    return mark == "." and (len(token.plain) == 1 or short)
