"""The word lists of every language, locale and subject, loaded from YAML files.

`text/lexicons/` has one file per language or locale, and `forms/lexicons/` one per subject, such as medicine. A list
holds what all files give under its name, since a document does not say its language and may mix several. `en.yaml`
declares each list and says what it is for.

A list is written as one string of words, or as a YAML list where its entries have spaces. `@name` stands for the
entries of another list. Words are in lower case and without accents, except in regular expressions.

`lexicon.HONORIFICS` is the list `honorifics` as a set. `entries` gives a list in order, and `regex` searches for it.
"""

import re
from functools import cache
from pathlib import Path

import yaml

from citebox.text.folding import key_of

_PACKAGE = Path(__file__).parent.parent
_DECLARING = _PACKAGE / "text" / "lexicons" / "en.yaml"
_REFERENCE = re.compile(r"@([a-z_]+)")


def __getattr__(name: str) -> frozenset[str]:
    """A list as a set of words, under its name in capitals: `lexicon.HONORIFICS`."""
    if not name.isupper() or name.lower() not in _lists():
        raise AttributeError(f"{_DECLARING} declares no list “{name.lower()}”.")
    words = globals()[name] = frozenset(entries(name.lower()))  # so that the next look-up is an ordinary one
    return words


@cache
def entries(name: str) -> tuple[str, ...]:
    """The entries of a list in order: English, the other languages and locales, then the subjects."""
    included = ((entry, _REFERENCE.fullmatch(entry)) for entry in _lists()[name])
    return tuple(one for entry, other in included for one in (entries(other[1]) if other else (entry,)))


@cache
def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Compile a regular expression in which `@name` matches any entry of that list."""
    return re.compile(expand(pattern), flags)


@cache
def word_regex(*patterns: str) -> re.Pattern[str]:
    """Like `regex`, but any of the patterns, as whole words in any case. A space stands for any white space."""
    either = expand("|".join(patterns)).replace(" ", r"\s+")
    return re.compile(rf"(?<![^\W_])(?:{either})(?![^\W_])", re.I)


def expand(pattern: str) -> str:
    """The pattern with each `@name` written out as a group of alternatives. An empty list matches nothing."""
    return _REFERENCE.sub(lambda found: f"(?:{expand('|'.join(entries(found[1]))) or '(?!)'})", pattern)


@cache
def regions() -> frozenset[str]:
    """The names of countries, and of the states and provinces of some, each as one word."""
    from babel import Locale  # slow to import, and most commands never ask

    countries = (name for code in ("en", "es") for key, name in Locale(code).territories.items() if key.isalpha())
    return frozenset((*entries("regions"), *map(key_of, countries)))


@cache
def currency_codes() -> frozenset[str]:
    """The ISO codes of the currencies in use."""
    from babel import Locale
    from babel.numbers import get_territory_currencies

    return frozenset(code for land in Locale("en").territories for code in get_territory_currencies(str(land)))


@cache
def _lists() -> dict[str, list[str]]:
    lists = _read(_DECLARING)
    for room in ("text", "forms"):
        for path in sorted({*(_PACKAGE / room / "lexicons").glob("[!.]*.yaml")} - {_DECLARING}):
            for name, more in _read(path).items():
                if name not in lists:
                    raise ValueError(f"{path} has a list “{name}”. Correct its name, or declare it in {_DECLARING}.")
                lists[name] += more
    return lists


def _read(path: Path) -> dict[str, list[str]]:
    # The base loader keeps "no" and "on" as words. The one written in C is twenty times as quick.
    lists = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    return {name: given.split() if isinstance(given, str) else given for name, given in lists.items()}
