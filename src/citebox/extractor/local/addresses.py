"""Postal addresses, which run over several lines and seldom have a caption."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from citebox.extractor.local.segments import PageLayout, Segment, trim
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.folding import key_of
from citebox.text.tokens import words_of

_HOUSE = re.compile(r"\W*(?:(?i:no|lot|unit|level|suite|p\.? ?o\.? box)[\W\d]|[A-Z]{0,3}-?\d{1,5}[A-Za-z]?\s?[-,&/ .])")
_POSTCODE = re.compile(
    r"(?<![\d(-])\d{5,6}(?:-\d{4})?(?![\d)-])|\b\d{4} ?[A-Z]{2}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b"
    r"|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b|^\d{4} [A-Z][a-z]|\b[A-Z]{2,3} \d{4}$"
)
_CONTACT = re.compile(
    rf"(?i)(?<![a-z])(?:{'|'.join(sorted(lexicon.CONTACT_WORDS - {'tin', 'mobile'}))})(?:no|id|reg)?(?![a-z])|\S+@\S+"
    r"|\(?\+?\d{2,4}\)?[- ]\s?\d{3,4}[- ]?\d{4}\b"
)
_NO_ADDRESS = re.compile(
    r"\d[.,]\d\d\b(?![,/])|\d:\d\d|\d[/.-]\d\d?[/.-]\d\d\d\d\b|\d{6,}\W?[A-Z]\b|\d{7,}|\d{5}-[A-Z]\b"
)
_IN_PROSE = re.compile(
    r"(?:\d{1,6}[A-Za-z]?|P\.? ?O\.? Box|Calle|Avenida|Carretera|Urb\.)"
    r"(?:(?:,?\s{1,2})(?:(?:de|del|la|of)\s)?[A-Z\d#][\w#/'-]*(?:(?<![a-z]{4})(?<!\d)\.)*){2,14}"
)
_MOST_LINES = 6


class PostalAddress(NamedTuple):
    """A stretch of a page that looks like an address."""

    span: Span
    likeness: float
    """From 0 to 1, by how many of a house number, a street and a postcode it has."""


def find_addresses(layout: PageLayout) -> Iterator[PostalAddress]:
    """The addresses on a page, whether set as a block of lines or written in a sentence."""
    taken = 0
    for segment in layout.segments:
        if segment.span.start >= taken and _opens(layout, segment):
            span = _block(layout, segment)
            taken = span.end
            yield PostalAddress(span, likeness(layout[span]))
    for match in _IN_PROSE.finditer(layout.text):
        if layout.is_prose(match.start()) and likeness(match[0]) > 0.5:
            yield PostalAddress(Span(*match.span()), likeness(match[0]))


def likeness(text: str) -> float:
    """How much `text` looks like an address, from 0 to 1."""
    postcode = any(_POSTCODE.search(line) for line in text.splitlines())
    return (bool(_HOUSE.match(text)) + 1.5 * _has_street(text) + 1.5 * postcode) / 4


def _has_street(text: str) -> bool:
    streets = lexicon.STREET_WORDS
    return any(
        word in streets
        or word.endswith(lexicon.entries("street_endings"))
        or word.startswith(lexicon.entries("street_prefixes"))
        for word in words_of(text)
    )


def _line(layout: PageLayout, segment: Segment) -> Span:
    """The span of a segment, less a caption before the address and a telephone number after it."""
    start, end = segment.span
    if caption := re.match(r"(?i)[^\d:]{0,20}(?:address|office|direcci[oó]n|add)\s?:", layout[segment.span]):
        start += caption.end()
    contact = _CONTACT.search(layout.text, start, end)
    return trim(layout.text, Span(start, contact.start() if contact else end), "|·•-(" if contact else "")


def _opens(layout: PageLayout, segment: Segment) -> bool:
    """Whether the segment could be the first line of an address."""
    text = layout[_line(layout, segment)]
    words = words_of(text)
    if not words or _NO_ADDRESS.search(text) or layout.is_prose(segment.span.start) or _is_company(words):
        return False
    house, street = bool(_HOUSE.match(text)), _has_street(text)
    if street and (re.search(r"[\d,]", text) or words[0] in lexicon.STREET_WORDS):
        return True
    below = layout.below(segment, lines=1.2)
    return (house or street) and below is not None and _continues(layout[_line(layout, below)]) > (street and not house)


def _is_company(words: list[str]) -> bool:
    return not lexicon.CLEAR_LEGAL_FORMS.isdisjoint(words)


def _continues(text: str) -> int:
    """2 for a line that is surely part of an address, 1 for one that may be, and 0 for one that is not."""
    words = words_of(text)
    if not key_of(text) or _NO_ADDRESS.search(text) or _is_company(words):
        return 0
    captions = sum(word in lexicon.CAPTION_WORDS and word != "no" for word in words)
    if _has_street(text) or _POSTCODE.search(text) or key_of(text) in lexicon.regions():
        return 2 if captions * 2 < max(len(words), 1) else 0
    if captions or ":" in text or not words or len(words) > 6 or lexicon.regex("@letterhead_ends").search(key_of(text)):
        return 0
    return 2 if "," in text else 1


def _block(layout: PageLayout, first: Segment) -> Span:
    """The span of the address that begins at `first`, over all of its lines."""
    span, segment, doubtful = _line(layout, first), first, 0
    for _ in range(_MOST_LINES):
        while (
            (right := layout.following(segment))
            and _adjoins(layout, span, right[0])
            and _continues(layout[right[0].span])
        ):
            if right[0].box.x0 - segment.box.x1 > 2.5 * segment.box.height:
                break
            segment, span = right[0], Span(span.start, _line(layout, right[0]).end)
        below = layout.below(segment, layout.extent(span), lines=1.2) or layout.below(segment, lines=1.2)
        if below is None or span.end < segment.span.end or not _adjoins(layout, span, below):
            break
        line, so_far = _line(layout, below), layout[span]
        sure = _continues(layout[line])
        complete = bool(_POSTCODE.search(so_far, 6)) and not ("\n" not in so_far and likeness(layout[line]) > 0.3)
        complete = complete and not (_POSTCODE.search(layout[line]) and sure == 2 and so_far.count("\n") < 3)
        if not sure or (complete and not _is_tail(layout[line], so_far, doubtful)):
            break
        doubtful += complete and not so_far.endswith(",")
        segment, span = below, Span(span.start, line.end)
    return trim(layout.text, span, ",;")


def _is_tail(line: str, so_far: str, tails: int) -> bool:
    """Whether a line after the postcode still belongs to the address.

    After the postcode come at most a town, a province and a country.
    """
    if so_far.endswith(",") or key_of(line) in lexicon.regions():
        return True
    return not tails and not so_far.endswith(".") and not re.search(r"[\d(*]", line)


def _adjoins(layout: PageLayout, span: Span, segment: Segment) -> bool:
    """Whether `segment` follows `span` directly in the page's text.

    A value is one stretch of the page's text, so it cannot step over another column.
    """
    return span.end <= segment.span.start and not key_of(layout.text[span.end : segment.span.start][:200])
