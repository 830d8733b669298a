"""What a record tells, as claims for the table and for those of its two sides."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from citebox.extractor.local import lexicon
from citebox.extractor.local.prose.columns import Found, best, candidates, cited_values, own_value
from citebox.extractor.local.prose.events import events_in
from citebox.extractor.local.prose.parties import SURE, UNSURE, Party
from citebox.extractor.local.prose.reading import Told
from citebox.extractor.local.prose.records import Record, records_in
from citebox.extractor.local.prose.script import within
from citebox.extractor.local.prose.shares import Shares, shares_in
from citebox.extractor.local.prose.sides import officers
from citebox.extractor.local.prose.signs import Side
from citebox.extractor.local.prose.text import Text
from citebox.model.claim import Claim
from citebox.model.form import Field
from citebox.model.geometry import Span

Row = dict[str, Claim]
_OPENING_WORDS = re.compile(r"\W*(\w\S*(?:[ ]\S+){0,7})")
_DESCRIPTION = 160
"""How far after a name its description may run."""


class Rows(NamedTuple):
    own: Row
    sides: dict[Side, list[Row]]


def rows_in(text: Text) -> Iterator[Rows]:
    for record in records_in(text):
        events = [told for told in events_in(text, record) if _is_row(text, record, told)]
        shared: dict[str, Found] = {}
        for told in events:
            found = _values(text, record, told, first=not shared)
            # Rows of one paper or one entry have its number and its date.
            found = {
                key: value
                for key, value in shared.items()
                if key in text.prose.cited and (record.number or record.openers & {"heading", "formula"})
            } | found
            shared = shared or found
            yield _claims(text, told, found)


def _is_row(text: Text, record: Record, told: Told) -> bool:
    """Without a kind it is a row only if it is numbered, or has the look of one, so that a person is asked about it."""
    span = told.telling.span
    if record.number and record.number.label and span.start == record.span.start:
        return True
    if told.kind is None:
        papers = any(noun.kind is None for noun in within(text.nouns, span)) and record.openers & {"heading", "formula"}
        dated = told.date is not None and not told.date.avoided and bool(told.names)
        return bool(papers and told.names) or (
            bool(text.acts or text.nouns)
            and (dated and (record.openers != {"none"} or span.start > 0) or all(told.parties.values()))
        )
    if told.kind == text.prose.vague:
        return bool(told.parties["to"])
    headed = bool(record.openers & {"heading", "formula", "item"})
    sure = any(party.confidence == SURE for side in told.parties.values() for party in side)
    return bool(
        sure
        or told.cites
        or told.telling.acts
        or (headed and (told.date or told.names or span.start > record.span.start))
        or (told.date and told.names)
        or (span.start > 0 and within(text.script.mentions("money"), span) and told.names)
    )


def _values(text: Text, record: Record, told: Told, first: bool) -> dict[str, Found]:
    script, prose, telling = text.script, text.prose, told.telling
    event = text.event(told.kind)
    skipped = {prose.opening, prose.kind, *event.without, *prose.cited.values(), *prose.beside}
    found: dict[str, Found | None] = {
        key: own_value(text, telling, key)
        for key, column in text.columns.items()
        if key not in skipped and column.type not in ("name", "fraction")
    }
    for key, name, label in officers(text, telling):
        found.setdefault(key, Found(" ".join(script[name.span].split()), name.span, label))
    if first:
        above = Span(record.lead_in, record.span.start)
        for key in [
            key for key, value in found.items() if not value and text.columns[key].type in ("int", "id", "text")
        ]:
            found[key] = (
                None
                if text.columns[key].options
                else best(candidates(script, text.columns[key], above), text.columns[key])
            )
    if record.number and prose.number and (record.number.label or not found.get(prose.number)):
        found[prose.number] = record.number
    for key, twin in prose.cited.items() if event.cites else ():
        cited = [
            one for one in cited_values(text, telling, key) if not (record.number and one.span == record.number.span)
        ]
        own = found.get(key)
        if own and any(one.span == own.span for one in cited):
            own = found[key] = None
        # In "Release of mortgage dated 3 May" the date is the release's. Of two, the later is.
        titled = bool(cited) and not any(
            noun.kind in event.cites for noun in within(text.nouns, Span(telling.span.start, cited[0].span.start))
        )
        if (
            key == prose.date
            and not own
            and cited
            and (titled or len({one.value for one in cited if not one.avoided}) > 1)
        ):
            found[key] = max(cited, key=lambda one: str(one.value))
            cited = [one for one in cited if one is not found[key]]
        found[twin] = next(iter(cited), None)
    return {key: value for key, value in found.items() if value}


def _claims(text: Text, told: Told, found: dict[str, Found]) -> Rows:
    script, prose, telling = text.script, text.prose, told.telling
    shares = Shares(None, {}, SURE)
    for key, column in text.columns.items():
        if column.type == "fraction" and key not in text.event(told.kind).without:
            shares = shares_in(text, telling, told.parties, column)
            if shares.whole:
                found[key] = Found(shares.whole.value, shares.whole.span, confidence=shares.confidence)
    for key, anchor in prose.beside.items():
        if anchor in found:
            found |= {key: one for one in islice(_beside(text, text.columns[key], found[anchor].span), 1)}
    if opening := _OPENING_WORDS.match(
        script.text,
        telling.span.start,
        script.sentence_at(telling.span.start + len(script[telling.span]) - len(script[telling.span].lstrip())).end,
    ) or _OPENING_WORDS.match(script.text, *telling.span):
        words = opening[1].rstrip(",;:")
        found[prose.opening] = Found(words, Span(opening.start(1), opening.start(1) + len(words)))
    if told.kind and telling.sign:
        found[prose.kind] = Found(told.kind, telling.sign, confidence=UNSURE if telling.rival else 1.0)
    own = {key: script.claim(one.value, one.span, one.confidence, one.label) for key, one in found.items()}
    sides = {
        side: [_party(text, told, side, party, shares) for party in parties] for side, parties in told.parties.items()
    }
    return Rows(own, sides)


def _beside(text: Text, column: Field, value: Span) -> Iterator[Found]:
    """The longest phrase that follows a value, or else the shortest just before it: "half of her", "all of her half"."""
    script, sentence = text.script, text.script.sentence_at(value.start)
    for one in candidates(script, column, Span(value.end, min(value.end + 40, sentence.end)))[:1]:
        between = script.words(value.end, one.span.start)
        if (
            len(between) <= 3
            and " " in script.plain[one.span.start : one.span.end].replace("\n", " ")
            and lexicon.PREPOSITIONS.isdisjoint(between)
        ):
            yield one
    before = Span(max(value.start - 45, sentence.start), value.start)
    hits = [
        Found(option, hit.span, confidence=1.0)
        for option, phrases in column.options.items()
        for hit in within(script.find(phrases), before)
    ]
    for one in sorted(hits, key=lambda one: -one.span.start)[:1]:
        between = script.words(one.span.end, value.start)
        if (
            len(between) <= 5
            and {"to", "a", "and", "y"}.isdisjoint(between)
            and not within(text.names, Span(one.span.end, value.start))
        ):
            yield one


def _party(text: Text, told: Told, side: Side, party: Party, shares: Shares) -> Row:
    script, span = text.script, party.name.span
    (name_key, _), *columns = text.party_columns[side].items()
    row = {name_key: script.claim(_printed(text, span), span, party.confidence)}
    others = [
        one.name.span.start for parties in told.parties.values() for one in parties if one.name.span.start > span.start
    ]
    end = min(
        [
            *others,
            *(act.span.start for act in within(text.acts, Span(span.end, span.end + _DESCRIPTION))),
            span.end + _DESCRIPTION,
            script.sentence_at(span.start).end,
        ]
    )
    for key, column in columns:
        if column.type == "fraction":
            if share := shares.own.get((side, party.name.words)):
                row[key] = script.claim(share.value, share.span, shares.confidence, span)
        elif one := _described(text, column, Span(span.end, end)):
            row[key] = script.claim(one.value, one.span, SURE if column.type == "name" else 1.0, one.label)
    return row


def _described(text: Text, column: Field, span: Span) -> Found | None:
    script = text.script
    if column.type != "name":
        return best(candidates(script, column, span), column)
    for hit in within(script.find(column.labels), span):
        for name in within(text.names, Span(hit.end, hit.end + 12)):
            return Found(_printed(text, name.span), name.span, hit.span)
    return None


def _printed(text: Text, span: Span) -> str:
    return " ".join(re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", text.script[span]).split())
