"""Names that fill a line of their own, as in a letterhead or beside a caption."""

import re
from collections.abc import Iterator, Sequence

from citebox.extractor.local.addresses import Address
from citebox.extractor.local.candidate import Candidate, worded
from citebox.extractor.local.cues import Wanted
from citebox.extractor.local.segments import EDGES, Segment, Sheet, trim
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
    """A line that gives a name, less the number, description or address after it. A shop's name may be `titled`."""
    span = trim(text, span, EDGES)
    first = _WORD.match(text, *span)
    if first and key_of(first[0]) in lexicon.HONORIFICS and not titled and first.end() + 1 < span.end:
        span = trim(text, Span(first.end() + text.startswith(".", first.end()), span.end))
    rest = _AFTER_NAME.search(text, *span)
    return trim(text, Span(span.start, rest.start()), EDGES) if rest else span


def line_traits(sheet: Sheet, want: Wanted, span: Span) -> dict[str, float]:
    text = sheet[span]
    words, letters = [key_of(word) for word in _WORD.findall(text)], key_of(text)
    traits: dict[str, float] = {
        "caption_words": sum(word in lexicon.CAPTION_WORDS for word in words) / max(len(words), 1),
        "caption": bool(_CAPTION.match(sheet.text, span.start, span.end + 2)),
    }
    if want.field.type != "name":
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
        "wrong_kind": want.look == "person" and incorporated,
    }


def headings(sheet: Sheet, want: Wanted, addresses: Sequence[Address], vocabulary: Vocabulary) -> Iterator[Candidate]:
    starts = {address.span.start for address in addresses}
    inside = {offset for address in addresses for offset in range(*address.span)}
    for segment in sheet.segments:
        span = _heading(sheet, segment)
        words = words_of(sheet[span])
        small = sum(word in lexicon.FUNCTION_WORDS for word in words)
        if not words or span.start in inside or len(sheet[span]) > _LONGEST or (small and sheet.is_prose(span.start)):
            continue
        under = sheet.below(sheet.segment_at(span.end - 1))
        second = under and sheet.below(under)
        leads = [bool(line and line.span.start in starts) for line in (under, second)]
        before = words_of(sheet.text[max(span.start - 25, 0) : span.start])
        traits = line_traits(sheet, want, span) | {
            "heading": 1,
            "heads_address": 1 if leads[0] else 0.6 * leads[1],
            "large_print": min(max(segment.box.height / sheet.line_height - 1, -0.5), 1),
            "sentence_like": ":" in sheet[span] or small > 1,
            "former_name": not lexicon.ALIAS_WORDS.isdisjoint(before[-3:]) and "trading" not in before[-1:],
            "in_web_address": len(words[0]) > 3 and words[0] in vocabulary.online,
        }
        if traits["legal_form"] or traits["heads_address"] or segment.line < _HEADING_LINES:
            yield worded(sheet, span, traits)


def _heading(sheet: Sheet, segment: Segment) -> Span:
    """The name on a line, and on the next if that only finishes it: `Trading Ltd`, `& Sons`."""
    span = bare_name(sheet.text, segment.span, titled=True)
    if greeting := _GREETING.match(sheet.text, *span):
        span = Span(greeting.end(), span.end)
    below = sheet.below(segment, lines=1)
    if below is None or below.span.start < span.end or key_of(sheet.text[span.end : below.span.start][:200]):
        return span
    rest = bare_name(sheet.text, below.span)
    words = [word for word in map(key_of, _WORD.findall(sheet[rest])) if len(word) > 1]
    ending = _GENERIC.issuperset(words) and not lexicon.TRADES.issuperset(words)
    broken = sheet[span].endswith("&") or sheet[rest].startswith("&")
    return Span(span.start, rest.end) if ending or broken else span
