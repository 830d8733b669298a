"""The runs of capitalised words that could name a party."""

import re
from collections.abc import Sequence

from citebox.extractor.local.names import Name, find_names
from citebox.extractor.local.patterns.prose.script import Script
from citebox.extractor.local.tokens import NameToken, tokenise
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.lines import CAPTIONED

_FIRM_WORDS = lexicon.LEGAL_FORMS | lexicon.TRADES | {"bank", "trust", "savings", "finance", "financial"}
_EAST = re.compile(r"\s(?:del\sEste|DEL\sESTE|(?<=[a-z]\s)Este)\b(?:,?\s(?i:inc|corp|llc)\b\.?)?")
"""Elsewhere "este" is a small word, at which a name ends."""
_OWNERS = re.compile(r"\b(?:consejo|asociacion|junta)\sde\s\w+|\b\w+'?\sassociation\b")
"""The bodies whose names hold a role: Consejo de Titulares, Elm Park Owners Association."""
_SITE = lexicon.regex(
    r"(?:\b@plot_words(?: (?:no\.?|num\.?|number|numero))?\s#?(?:[a-z]?-?\d[\d,a-z-]*|[a-z])(?:,|\s(?:of|in|del?|en))?"
    r"|\b@site_words,?\s(?:[a-z]+\s)?"
    r"(?:known\sas|called|denominad[oa]|llamad[oa]|conocid[oa]\scomo))\s+(?:the\s)?[\"“«]?$"
)


def find_people(script: Script, taken: Sequence[Span], roles: Sequence[Span], terms: set[str]) -> list[Name]:
    """No name runs through what is `taken`, and only a firm's through a role: Farmers Lender Corp.

    Words that are all `terms` of the form, or that the document also prints in lower case, are no name.
    """
    tokens = tokenise(script.text)
    firms = {token.start for token in tokens if token.plain in _FIRM_WORDS and token.text[0].isupper()}
    barred = {at for span in taken for at in range(*span)}
    barred |= {at for span in roles if span.end + 1 not in firms or " " in script[span] for at in range(*span)}
    barred -= {at for body in _OWNERS.finditer(script.plain) for at in range(*body.span())}
    for start in script.starts:
        caption = CAPTIONED.match(script.text, start)
        if caption and caption[0].endswith(":") and len(caption[1].split()) <= 3 and script.begins_line(start):
            barred |= set(range(*caption.span(1)))

    def is_caption(token: NameToken) -> bool:
        if (
            token.start in barred
            or token.plain in lexicon.CURRENCY_WORDS
            or (
                not token.plain.isalpha()
                and not lexicon.NEVER_PARTIES.isdisjoint(re.findall(r"[a-z]{4,}(?=\d)", token.plain))
            )
            or (token.plain.endswith("mente") and len(token.plain) > 9)
        ):
            return True
        if token.end + 1 in firms and token.gap == " " and script.text[token.start - 2].isupper():
            return False  # PIEDMONT LAND CORPORATION
        is_surname = token.text.istitle() and token.gap == " " and script.text[token.start - 2].isalpha()
        named_before = is_surname and script.text[max(token.start - 20, 0) : token.start].split()[-1].istitle()
        return token.plain in lexicon.NEVER_PARTIES and not (
            named_before and not script.word_after(token.end)[:1].isdigit()
        )

    starts = set(script.starts)
    found: list[Name] = []
    # Each sentence by itself, since no name runs on into the next.
    first = 0
    for at in range(1, len(tokens) + 1):
        if at == len(tokens) or tokens[at].start in starts:
            found += find_names(tokens[first:at], is_caption, lambda _: True)
            first = at
    ordinary = (
        lexicon.BOILERPLATE_WORDS
        | terms
        | lexicon.FUNCTION_WORDS
        | {token.plain for token in tokens if token.text.islower() and len(token.text) > 2}
    )
    names = _joined(script, [_unowning(script, part) for name in found for part in _parted(script, name)])
    return [
        name
        for name in names
        if len("".join(name.words)) > 1 and (_is_firm(name) or not ordinary.issuperset(name.words))
    ]


def is_site(script: Script, name: Name) -> bool:
    """The name of a piece of land: "Lot 14, Maple Heights", "the farm known as Long Meadow"."""
    return bool(_SITE.search(script.plain, max(name.span.start - 50, 0), name.span.start)) and not name.is_body


def is_office(name: Name) -> bool:
    return not lexicon.OFFICE_WORDS.isdisjoint(name.words) and lexicon.LEGAL_FORMS.isdisjoint(name.words)


def is_town(name: Name) -> bool:
    return "".join(name.words) in lexicon.TOWNS or len(name.words) == 1


def _unowning(script: Script, name: Name) -> Name:
    """The name in "Ann Lee's half"."""
    if name.is_body or not script.plain.endswith("'s", 0, name.span.end):
        return name
    last = name.words[-1].removesuffix("s").removesuffix("'")
    return name._replace(span=Span(name.span.start, name.span.end - 2), words=(*name.words[:-1], *filter(None, [last])))


def _is_firm(name: Name) -> bool:
    return name.is_body and not lexicon.BOILERPLATE_WORDS.issuperset(name.words)


def _joined(script: Script, names: list[Name]) -> list[Name]:
    """A body's name goes on after "and": Cooperativa de Ahorro y Crédito, Home Savings and Loan."""
    joined: list[Name] = []
    for name in names:
        last = joined[-1] if joined else None
        if last and script.plain[last.span.end : name.span.start].strip() in ("y", "e", "and", "&"):
            trade = (
                last.words[-2:-1] in (("de",), ("of",)) and last.is_body and len(last.words) <= 3 and not name.initials
            )
            if (trade and name.words[0] in lexicon.PAIRED_TRADES) or (
                last.words[-1] in lexicon.PAIRED_TRADES and name.words[0] in lexicon.PAIRED_TRADES
            ):
                joined[-1] = last._replace(span=Span(last.span.start, name.span.end), words=last.words + name.words)
                continue
        if east := _EAST.match(script.text, name.span.end):
            name = name._replace(
                span=Span(name.span.start, east.end()), words=(*name.words, *script.words(*east.span()))
            )
        ending = re.match(r", ?(?:[A-Z]\.){2,3}", script.text[name.span.end : name.span.end + 9])  # , S.E.
        if last and last.span.end > name.span.start:
            continue
        joined.append(
            name._replace(span=Span(name.span.start, name.span.end + ending.end()))
            if ending and name.words[1:] and "P.R." not in ending[0]
            else name
        )
    return joined


def _parted(script: Script, name: Name) -> list[Name]:
    """ "Ana Ruiz de San Juan" keeps its particle, but "Ana Ruiz al Banco del Sur" is two names."""
    printed = script.plain[name.span.start : name.span.end]
    for joint in (" al ", " al\n", "\nal ", " el ", " la "):
        left, found, right = printed.partition(joint)
        if found and len(left.split()) > 1 and left.split()[-1] != "de":
            count = len(left.split())
            return [
                name._replace(span=Span(name.span.start, name.span.start + len(left)), words=name.words[:count]),
                name._replace(span=Span(name.span.end - len(right), name.span.end), words=name.words[count + 1 :]),
            ]
    return [name]
