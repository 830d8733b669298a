"""Where one paper or entry ends and the next begins."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from citebox.extractor.local import lexicon
from citebox.extractor.local.prose.columns import Found, candidates
from citebox.extractor.local.prose.reading import Told, read
from citebox.extractor.local.prose.script import within
from citebox.extractor.local.prose.sentences import ITEM, LABELLED
from citebox.extractor.local.prose.text import Text
from citebox.model.geometry import Span

Opener = Literal["none", "number", "heading", "formula", "label", "item", "unknown"]
_RULE = re.compile(r"^[ \t]*[-=_*#~]{3,}[ \t]*$|\f", re.M)
_HEADING_WORDS, _CAPTION_WORDS, _LEAD_IN = 12, 90, 700


class Cut(NamedTuple):
    start: int
    opener: Opener
    number: Found | None = None


class Record(NamedTuple):
    span: Span
    openers: frozenset[Opener]
    number: Found | None
    lead_in: int
    """Where the stamps and captions above it begin."""


def records_in(text: Text) -> list[Record]:
    """Each place that could begin a record does so only if what follows it can stand alone."""
    records: list[tuple[Record, Told]] = []
    for piece in _pieces(text):
        told = read(text, piece.span, whole=True)
        if not records or _stands(text, piece, told, *records[-1]):
            lead_in = _lead_in(text, piece, [record for record, _ in records])
            records.append((piece._replace(lead_in=lead_in), told))
            continue
        record, before = records[-1]
        openers = record.openers | (piece.openers & {"formula"})
        record = record._replace(span=Span(record.span.start, piece.span.end), openers=openers)
        records[-1] = record, before if before.is_complete else read(text, record.span, whole=True)
    ends = [record.lead_in for record, _ in records[1:]] + [len(text.script.text)]
    return [record._replace(span=Span(record.span.start, end)) for (record, _), end in zip(records, ends, strict=True)]


def is_formal(text: Text, record: Record) -> bool:
    """A paper that does one thing, in which all else is terms and conditions."""
    does = any(not act.past for act in within(text.acts, record.span))
    closed = bool(within(text.script.find(text.prose.closings), record.span))
    return "formula" in record.openers or ("heading" in record.openers and (closed or (does and not record.number)))


def _pieces(text: Text) -> Iterator[Record]:
    """A number, a heading and an opening formula with nothing told between them begin one piece."""
    cuts = [Cut(0, "none"), *_cuts(text)]
    first, openers, number = cuts[0], {cuts[0].opener}, cuts[0].number
    for cut in [*cuts[1:], Cut(len(text.script.text), "none")]:
        span = Span(first.start, cut.start)
        leads = first.opener in ("number", "heading", "item", "formula") and cut.opener != "none"
        again = (
            cut.opener in ("number", "item")
            and number is not None
            or (cut.opener == "item" and "number" not in openers)
        )
        is_brief = len(text.script.words(*span)) <= (_HEADING_WORDS if first.opener == "item" else _CAPTION_WORDS)
        if leads and is_brief and not again and not _tells(text, span):
            openers.add(cut.opener)
            number = number or cut.number
            continue
        if span.end > span.start:
            yield Record(span, frozenset(openers), number, span.start)
        first, openers, number = cut, {cut.opener}, cut.number


def _tells(text: Text, span: Span) -> bool:
    if within(text.acts, span):
        return True
    told = read(text, span, whole=True)
    return any(party.confidence > 0.9 for side in told.parties.values() for party in side) or bool(
        told.kind and told.cites
    )


def _cuts(text: Text) -> Iterator[Cut]:
    script, prose = text.script, text.prose
    formulas = {hit.span.start for hit in script.find(prose.formulas)}
    labels: dict[str, int] = {}
    numbers: set[object] = set()
    for sentence in script.sentences(Span(0, len(script.text))):
        start = sentence.start
        word = start + len(re.match(r"\W*", script[sentence])[0])  # type: ignore[index]
        cut = None
        if number := _number(text, sentence, numbers):
            numbers.add(number.value)
            cut = Cut(start, "number", number)
        elif script.begins_line(start) and (item := ITEM.match(script.text, start)):
            cut = Cut(start, "item", Found(int(item[1]), Span(*item.span(1))) if item[1] else None)
        elif word in formulas:
            cut = Cut(start, "formula")
        elif opener := _heading(text, sentence):
            cut = Cut(start, opener)
        if cut and cut.opener in ("number", "heading"):
            labels.clear()
        label = LABELLED.match(script.text, start) if script.begins_line(start) else None
        if label and not cut:
            name = lexicon.plain(label[1])
            if name in labels and (name == next(iter(labels)) or _is_spaced(text, start)):
                cut = Cut(start, "label")
                labels.clear()
            elif _is_spaced(text, start):
                cut = Cut(start, "label")
            labels.setdefault(name, start)
        if cut:
            yield cut


def _is_spaced(text: Text, start: int) -> bool:
    before = text.script.text[max(start - 200, 0) : start]
    return bool(re.search(r"\n[ \t\r]*\n\s*$|[-=_*]{3}\s*$|\f\s*$", before)) or start in text.script.page_starts


def _number(text: Text, sentence: Span, seen: set[object]) -> Found | None:
    """ "Entry 4" at the head of a sentence, and not as its subject: "Entry 2 is cancelled"."""
    script, key = text.script, text.prose.number
    head = Span(sentence.start, min(sentence.end, sentence.start + 40))
    for found in candidates(script, text.columns[key], head)[:1] if key else ():
        whole = Span(
            min(found.span.start, (found.label or found.span).start),
            max(found.span.end, (found.label or found.span).end),
        )
        if set(script.words(sentence.start, whole.start)) - {"la", "the"}:
            return None
        following = script.text[whole.end : whole.end + 3].lstrip(" ")
        if following[:1].islower() and (found.value in seen or not script.begins_line(sentence.start)):
            return None
        return found if script.begins_line(sentence.start) or found.value not in seen else None
    return None


def _heading(text: Text, sentence: Span) -> Opener | None:
    script = text.script
    printed, words = script[sentence].strip(), script.words(*sentence)
    if not script.begins_line(sentence.start) or not 0 < len(words) <= _HEADING_WORDS or within(text.acts, sentence):
        return None
    if ":" in printed[:-1] or within(script.find(text.prose.sections), sentence):
        return None
    nouns = within(text.nouns, sentence)
    is_set_off = printed.isupper() or all(
        word[0].isupper() or len(word) < 4 or not word[0].isalpha() for word in printed.split()
    )
    if nouns and len(script.words(sentence.start, nouns[0].span.start)) <= 4 and (is_set_off or len(words) <= 6):
        return "heading"
    return "unknown" if printed.isupper() and len(printed) > 5 and _is_spaced(text, sentence.start) else None


def _stands(text: Text, piece: Record, told: Told, record: Record, before: Told) -> bool:
    if "number" in piece.openers:
        return True
    is_bare = not (before.kind or before.names or record.number)
    new_date = told.date is not None and (before.date is None or told.date.value != before.date.value)
    known = {name.words for name in within(text.names, record.span)}
    strangers = bool(told.names - known)
    formal = is_formal(text, record)
    if told.kind is None and not ("heading" in piece.openers or "formula" in piece.openers):
        listed = "item" in piece.openers and "item" in record.openers and piece.number is not None and not formal
        spoken = bool(told.date and not told.date.avoided and new_date and (strangers or len(told.names) > 1))
        return (
            is_bare
            or (spoken and before.date is not None and ("item" not in piece.openers or not formal))
            or (listed and bool(told.date or told.names))
        )
    if is_bare or (
        before.kind is None
        and not within(text.acts, record.span)
        and "none" in record.openers
        and "formula" not in record.openers
    ):
        return True
    if piece.openers & {"heading", "formula"}:
        if (
            before.kind is None
            and not record.number
            and not within(text.acts, record.span)
            and not new_date
            and not strangers
        ):
            return False
        differs = told.kind != before.kind and told.kind is not None
        moves = told.parties_by_side != before.parties_by_side and told.is_complete and before.is_complete
        has_matter = bool(told.names and (told.date or told.is_complete)) or (differs and bool(told.date or told.cites))
        return (
            has_matter
            and (differs or new_date or strangers or moves)
            and (told.kind is not None or new_date or strangers)
        )
    is_over = bool(within(text.script.find(text.prose.closings), record.span)) or "formula" not in record.openers
    if formal and (piece.openers <= {"item"} or not (is_over and new_date and told.names)):
        return False
    if "label" in piece.openers and not (before.kind and (before.names or before.cites)):
        return False
    return bool(told.date or told.names or told.cites or piece.number)


def _lead_in(text: Text, piece: Record, earlier: list[Record]) -> int:
    """A stamp above a heading is the new paper's if a page or a rule begins there, or no empty line parts them.

    A short one between empty lines is the new paper's if the first paper had its own above it too.
    """
    script, start, record = text.script, piece.span.start, earlier[-1] if earlier else None
    if not piece.openers & {"heading", "formula", "number"}:
        return start
    low = max(start - _LEAD_IN, record.span.start if record else 0)
    edges = [edge for edge in script.page_starts if low <= edge <= start]
    edges += [rule.end() for rule in _RULE.finditer(script.text, low, start)]
    if not edges and "number" not in piece.openers:
        edges = [gap.end() for gap in re.compile(r"\n\s*\n").finditer(script.text, low, start)]
        first = next((one for one in earlier if one.openers & {"heading", "formula"}), None)
        stamped = first and within(script.mentions("int"), Span(first.lead_in, first.span.start))
        if (
            stamped
            and edges[-1:] == [start]
            and edges[:-1]
            and len(script.words(edges[-2], start)) <= 2 * _HEADING_WORDS
        ):
            del edges[-1]
    above = Span(max(edges, default=start), start)
    told = within(text.acts, above) or within(script.find(text.prose.closings), above)
    return (
        start
        if told or (record and record.span.start >= above.start and record.openers - {"none", "unknown"})
        else above.start
    )
