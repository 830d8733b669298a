"""Free text that only its label marks out: the rest of the line, the box beside or below, the rest of the clause."""

import re
from collections.abc import Iterator
from itertools import islice

from citebox.extractor.local.addresses import likeness
from citebox.extractor.local.candidate import Candidate, worded
from citebox.extractor.local.caption_marks import Mark, Marks
from citebox.extractor.local.cues import Wanted
from citebox.extractor.local.links import column_under, stretches, telling_words
from citebox.extractor.local.segments import EDGES, Sheet, trim
from citebox.extractor.local.standalone_names import bare_name, line_traits
from citebox.extractor.local.value_ends import Extent, over_gaps, with_signs
from citebox.model.geometry import Span
from citebox.text import lexicon
from citebox.text.folding import key_of
from citebox.text.sentences import stops
from citebox.text.tokens import words_of

_NEXT_CAPTION = re.compile(
    r"(?:\s\s[A-Z][\w.]*(?: [\w.]+){1,3}|\s[A-Z][\w.]*(?: (?:No\.?|#|Date|Name|Number|Code|Type))?) ?:(?:\s|$)"
)
_UNFINISHED = re.compile(r"(?:[,&/-]|\b(?i:for|of|and|the|to|de|y))\s?$")
_BULLET = re.compile(r"(?:[-*•·▪–]|\(?\d{1,2}[.)])\s+")
_ITEM = re.compile(r"\s*(?:(?:and|y)\s)?((?:\([^()]*\)|\d,\d|(?!\s(?:and|y)\s)[^,;])+)")
_LEAD_IN = re.compile(r"[\s,:]*(?:(?:is|are|was|shall be|will be|of|es|son|será)\s+)?")
_CLAUSE = re.compile(r"(?:[^;\n]|\n(?!\s*\n)){2,200}(?=[;\n]|$)")
_PROPER = re.compile(r"[A-Z][\w'’-]*(?:\s ?(?:of\s|de\s)?[A-Z][\w'’-]*)*")
_NOTHING = frozenset({"na", "none", "nil", "tbd", "ninguno", "ninguna", "notapplicable"})
_FULL_LINE, _MOST_LINES = 55, 8


def after_label(sheet: Sheet, want: Wanted, marks: Marks, mark: Mark) -> Iterator[Candidate]:
    if not mark.prose and want.look != "region":
        yield from _laid_out(sheet, want, marks, mark)
    elif mark.prose and want.field.type == "text" and want.look is None:
        yield from _in_sentence(sheet, want, mark)


def _laid_out(sheet: Sheet, want: Wanted, marks: Marks, mark: Mark) -> Iterator[Candidate]:
    own, beside = sheet.segment_at(mark.span.end - 1).span, False
    for relation, stretch in stretches(sheet, mark):
        inside, text = own.covers(stretch), sheet[stretch]
        filler = not telling_words(text) and not re.search(r"\d", text)
        if (filler and not mark.colon and (inside or sheet.text.startswith(":", stretch.end))) or (
            beside and relation == "beside"
        ):
            continue
        beside = not inside or mark.colon
        if inside and not mark.colon and ":" in text[:30]:
            continue  # the label only opens a longer caption
        under = islice(column_under(sheet, marks, stretch), None if want.field.many else _MOST_LINES)
        lines = [over_gaps(sheet, want, marks, line) for line in (stretch, *under)]
        for span, doubtful in _values(sheet, want, marks, mark, lines):
            traits = line_traits(sheet, want, span) | {
                "whole_line": 1,
                "cut_short": doubtful,
                "unseparated": inside and not mark.colon and not _is_titled(sheet, stretch),
                "nothing": key_of(sheet[span]) in _NOTHING and (want.field.many or want.field.type == "name"),
                "address": likeness(sheet[span]) if want.look == "address" else 0,
            }
            if key_of(sheet[span]):
                yield worded(sheet, span, traits)


def _values(sheet: Sheet, want: Wanted, marks: Marks, mark: Mark, lines: list[Extent]) -> Iterator[Extent]:
    if want.field.many:
        found = [Extent(item, line.doubtful) for line in lines for item in _items(sheet, want, line.span)]
    else:
        found = [_value(sheet, want, marks, lines)]
    for span, doubtful in found:
        signed = with_signs(sheet, mark, span) if want.field.type == "text" else Extent(span, False)
        yield Extent(signed.span, doubtful or signed.doubtful)


def _is_titled(sheet: Sheet, span: Span) -> bool:
    return not lexicon.HONORIFICS.isdisjoint(words_of(sheet[span])[:1])


def _is_unfinished(sheet: Sheet, span: Span) -> bool:
    return bool(_UNFINISHED.search(sheet.text, span.start, span.end + 1))


def _may_wrap(sheet: Sheet, want: Wanted, span: Span, lines: list[Extent]) -> bool:
    """A name of one word, over a line that could be the rest of it."""
    under = sheet[lines[1].span] if len(lines) > 1 and lines[1].span.start > span.end else ""
    return want.field.type == "name" and len(sheet[span].split()) == 1 and bool(_PROPER.fullmatch(under))


def _value(sheet: Sheet, want: Wanted, marks: Marks, lines: list[Extent]) -> Extent:
    """The value on a label's line, up to the next caption, and with the lines that it wraps onto."""
    text, ((start, end), doubtful) = sheet.text, lines[0]
    captions = [mark.span.start for mark in marks.within(start + 1, end) if mark.colon]
    joined = bool(captions) and sheet.index_at(captions[0] - 1) != sheet.index_at(start)
    doubtful = doubtful and (joined or not captions)
    if caption := _NEXT_CAPTION.search(text, start, captions[0] if captions else end):
        captions = [caption.start()]
        # With no gap before it and no word that captions use, it may be a part of the value: "paid. Warning: late".
        doubtful = (
            doubtful and sheet.index_at(caption.start()) != sheet.index_at(start)
        ) or lexicon.CAPTION_WORDS.isdisjoint(words_of(caption[0]))
    for line, uncertain in () if captions else lines[1:]:
        wrapped = bool(_UNFINISHED.search(text, start, end)) or want.look == "address"
        if want.field.type == "text":
            full = end - sheet.segment_at(end - 1).span.start > _FULL_LINE
            wrapped = wrapped or text[line.start].islower() or full
        if not wrapped or line.start < end or key_of(text[end : line.start]):
            break
        end, doubtful = line.end, doubtful or uncertain
    span = trim(text, Span(start, captions[0] if captions else end), EDGES)
    span = bare_name(text, span) if want.field.type == "name" else span
    unfinished = _is_unfinished(sheet, span) or _may_wrap(sheet, want, span, lines)
    reaches_end = span.end + 1 >= lines[0].span.end
    return Extent(span, (reaches_end and unfinished) or (doubtful and (reaches_end or want.field.type != "name")))


def _items(sheet: Sheet, want: Wanted, line: Span) -> Iterator[Span]:
    """The items of a list of text. Names are left to the reader of names, which knows their commas."""
    if want.field.type != "name":
        start, end = line
        bullet = _BULLET.match(sheet.text, start)
        spans = [(bullet.end(), end)] if bullet else [item.span(1) for item in _ITEM.finditer(sheet.text, start, end)]
        yield from (trim(sheet.text, Span(*span), EDGES + ".") for span in spans)


def _in_sentence(sheet: Sheet, want: Wanted, mark: Mark) -> Iterator[Candidate]:
    lead_in = _LEAD_IN.match(sheet.text, mark.span.end)
    start = lead_in.end() if lead_in else mark.span.end
    ends = (stop.offset for stop in stops(sheet.text, start, start + 201))
    end = next((at for at in ends if not sheet.text[at + 1 : at + 2].strip()), len(sheet.text))
    clause = _CLAUSE.match(sheet.text, start, end)
    if not clause:
        return
    proper = None if want.field.many else _PROPER.match(sheet.text, *clause.span())
    whole = Span(*(proper or clause).span())
    for span in _items(sheet, want, whole) if want.field.many else [whole]:
        if key_of(sheet[span]):
            yield worded(sheet, trim(sheet.text, span, EDGES), {"clause": not proper})
