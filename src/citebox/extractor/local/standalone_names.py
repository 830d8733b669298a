"""Names that fill a line of their own, as in a letterhead or beside a caption."""

import re
from collections.abc import Iterator, Sequence

from citebox.extractor.local.addresses import PostalAddress
from citebox.extractor.local.candidate import Candidate, text_candidate
from citebox.extractor.local.cues import FieldQuery
from citebox.extractor.local.segments import EDGES, PageLayout, Segment, trim
from citebox.extractor.local.vocabulary import Vocabulary
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.folding import key_of
from citebox.text.tokens import words_of

_AFTER_NAME = re.compile(
    r",\s+(?:[a-z]+(?:\s|$)|\d)(?<!plc)|\s[-–|·•]\s(?=.*\d{3})"  # a description, or an address
    r"|[\s-]*[(\[<（]?(?:(?i:co\.?\s?(?:reg\.?)?\s?no)\W*)?(?:\b[A-Z]{1,3})?\d{5,}|\s*\(\d+\)$"  # a registration number
)
_CAPTION = re.compile(r"[^\d:\t\n]{1,30}:(?!//)")
_GREETING = re.compile(r"(?i)(?:welcome to|bienvenidos? a)\W+")
_WORD = re.compile(r"[^\W\d_](?:[./][^\W\d_]\b|[^\W\d_])*")
_GENERIC = lexicon.LEGAL_FORMS | lexicon.TRADES | lexicon.JOINED_LEGAL_FORMS | {"and"}
_HEADING_LINES, _LONGEST = 24, 70


def bare_name(text: str, span: Span, titled: bool = False) -> Span:
    """The span of a name, less the title before it and the number, description or address after it.

    With `titled` the title stays, as in a shop's name.
    """
    span = trim(text, span, EDGES)
    first = _WORD.match(text, *span)
    if first and key_of(first[0]) in lexicon.HONORIFICS and not titled and first.end() + 1 < span.end:
        span = trim(text, Span(first.end() + text.startswith(".", first.end()), span.end))
    rest = _AFTER_NAME.search(text, *span)
    return trim(text, Span(span.start, rest.start()), EDGES) if rest else span


def line_traits(layout: PageLayout, query: FieldQuery, span: Span) -> dict[str, float]:
    """The features of a candidate that fills a line: how much it looks like a caption, a company or a scrap."""
    text = layout[span]
    words, letters = [key_of(word) for word in _WORD.findall(text)], key_of(text)
    traits: dict[str, float] = {
        "caption_words": sum(word in lexicon.CAPTION_WORDS for word in words) / max(len(words), 1),
        "caption": bool(_CAPTION.match(layout.text, span.start, span.end + 2)),
    }
    if query.field.type != "name":
        return traits
    incorporated = not lexicon.LEGAL_FORMS.isdisjoint(words[1:]) or letters.endswith(
        lexicon.entries("joined_legal_forms")
    )
    return traits | {
        "legal_form": incorporated,
        "body": incorporated or not (lexicon.TRADES | lexicon.INSTITUTIONS).isdisjoint(words),
        "sentence_like": sum(word.islower() for word in text.split()) > 3,
        "generic": _GENERIC.issuperset(words),
        "figures": sum(map(str.isdigit, letters)) / max(len(letters), 1),
        "scrap": len(letters) < 3 or text.islower() or "@" in text,
        "wrong_kind": query.look == "person" and incorporated,
    }


def headings(
    layout: PageLayout, query: FieldQuery, addresses: Sequence[PostalAddress], vocabulary: Vocabulary
) -> Iterator[Candidate]:
    """Name candidates from lines that stand alone: near the top, over an address, or with a legal form."""
    starts = {address.span.start for address in addresses}
    inside = {offset for address in addresses for offset in range(*address.span)}
    for segment in layout.segments:
        span = _heading(layout, segment)
        words = words_of(layout[span])
        small = sum(word in lexicon.FUNCTION_WORDS for word in words)
        if not words or span.start in inside or len(layout[span]) > _LONGEST or (small and layout.is_prose(span.start)):
            continue
        under = layout.below(layout.segment_at(span.end - 1))
        second = under and layout.below(under)
        leads = [bool(line and line.span.start in starts) for line in (under, second)]
        before = words_of(layout.text[max(span.start - 25, 0) : span.start])
        traits = line_traits(layout, query, span) | {
            "heading": 1,
            "heads_address": 1 if leads[0] else 0.6 * leads[1],
            "large_print": min(max(segment.box.height / layout.line_height - 1, -0.5), 1),
            "sentence_like": ":" in layout[span] or small > 1,
            "former_name": not lexicon.ALIAS_WORDS.isdisjoint(before[-3:]) and "trading" not in before[-1:],
            "in_web_address": len(words[0]) > 3 and words[0] in vocabulary.online,
        }
        if traits["legal_form"] or traits["heads_address"] or segment.line < _HEADING_LINES:
            yield text_candidate(layout, span, traits)


def _heading(layout: PageLayout, segment: Segment) -> Span:
    """The name on a line, and on the next if that only finishes it: `Trading Ltd`, `& Sons`."""
    span = bare_name(layout.text, segment.span, titled=True)
    if greeting := _GREETING.match(layout.text, *span):
        span = Span(greeting.end(), span.end)
    below = layout.below(segment, lines=1)
    if below is None or below.span.start < span.end or key_of(layout.text[span.end : below.span.start][:200]):
        return span
    rest = bare_name(layout.text, below.span)
    words = [word for word in map(key_of, _WORD.findall(layout[rest])) if len(word) > 1]
    ending = _GENERIC.issuperset(words) and not lexicon.TRADES.issuperset(words)
    broken = layout[span].endswith("&") or layout[rest].startswith("&")
    return Span(span.start, rest.end) if ending or broken else span
