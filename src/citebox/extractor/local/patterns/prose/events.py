"""The rows that one record tells. A deed may also make a mortgage, and a summary tells one row after another."""

import itertools
import re
from collections.abc import Iterator

from citebox.extractor.local.patterns.prose.records import Record, is_formal
from citebox.extractor.local.patterns.prose.script import inside, within
from citebox.extractor.local.patterns.prose.signs import Act
from citebox.extractor.local.patterns.prose.statement import is_title, kind_of, tell
from citebox.extractor.local.patterns.prose.stretch import Told, read
from citebox.extractor.local.patterns.prose.text import Text
from citebox.model.geometry import Span
from citebox.text import lexicon

_JOINT = re.compile(r"[;,]|\b(?:and|y|e|who|quien|quienes|then|luego)\b")
_OBJECT_REACH = 60
_RELATIVE = re.compile(r"\b(?:who|quien|quienes|que|which)\b")


def events_in(text: Text, record: Record) -> list[Told]:
    """The record's own row first."""
    return _brought(text, record) if is_formal(text, record) else _in_turn(text, record)


def _brought(text: Text, record: Record) -> list[Told]:
    main = tell(text, record.span, whole=True)
    further: dict[str | None, Told] = {}
    for act in within(text.acts, Span(record.span.start, main.closing)):
        verb = kind_of(text, act, set(), refers=False)
        if not verb or verb.past or verb.kind not in text.event(main.kind).brings or verb.kind in further:
            continue
        is_alone = all(other.kind in (verb.kind, None) for other in act.verbs) and (
            not text.event(verb.kind).cites or _cites(text, act, verb.kind)
        )
        sentence = text.script.sentence_at(act.span.start)
        supposed = not lexicon.CONDITIONAL_WORDS.isdisjoint(text.script.words(sentence.start, act.span.start))
        if is_alone and not supposed and not inside(act.span.start, main.recitals) and act not in main.acts:
            further[verb.kind] = read(text, Span(_clause_start(text, act, sentence), sentence.end), whole=True)
    titled = (
        [noun for noun in within(text.nouns, text.script.sentence_at(main.sign.start)) if is_title(text, noun)]
        if main.sign
        else []
    )
    for noun in titled:  # the heading promises a row that no verb was found for
        if (
            noun.kind in text.event(main.kind).brings
            and noun.kind not in further
            and not inside(noun.span.start, main.recitals)
            and main.sign
            and noun.span.start - main.sign.end < 6
        ):
            further[noun.kind] = read(text, noun.span, whole=True)
    extra = [told for told in further.values() if told.kind in text.event(main.kind).brings]
    return [read(text, record.span, True, [told.telling.span for told in extra]), *extra]


def _cites(text: Text, act: Act, kind: str | None) -> bool:
    nouns = within(text.nouns, text.script.sentence_at(act.span.start))
    return any(
        noun.kind in text.event(kind).cites and abs(noun.span.start - act.span.end) < _OBJECT_REACH for noun in nouns
    )


def _in_turn(text: Text, record: Record) -> list[Told]:
    whole = record.number is not None or "heading" in record.openers
    starts = sorted({record.span.start, *_turns(text, record, whole)})
    events: list[Told] = []
    for span in map(Span, starts, [*starts[1:], record.span.end]):
        told = read(text, span, whole)
        if events and not _stands(text, told, events[-1], whole):
            told = read(text, Span(events.pop().telling.span.start, span.end), whole)
        events.append(told)
    return events


def _turns(text: Text, record: Record, whole: bool) -> Iterator[int]:
    """Where a sentence or a clause takes up a new act, title or date."""
    script = text.script
    recitals = tell(text, record.span, whole).recitals
    last = record.span.start
    for sentence in script.sentences(record.span):
        acts = [act for act in within(text.acts, sentence) if not inside(act.span.start, recitals)]
        nouns = [noun for noun in within(text.nouns, sentence) if noun.kind and not inside(noun.span.start, recitals)]
        names = [
            name
            for name in within(text.names, sentence)
            if len(name.words) > 1 and not inside(name.span.start, recitals)
        ]
        if not (acts or nouns or (names and (len(names) > 1 or within(script.mentions("date"), sentence)))):
            continue
        # A date or a number on the same line, in a sentence of its own, goes with what follows it.
        line = script.text.rfind("\n", last, sentence.start) + 1
        yield (
            line
            if line > last
            and (line in script.starts or script.sentence_at(line).end <= sentence.start)
            and line >= last
            else sentence.start
        )
        for before, act in itertools.pairwise(acts):
            start = _clause_start(text, act, Span(before.span.end, sentence.end))
            if start > before.span.end and not (
                act.past and script.word_after(act.span.end) in ("by", "por") and not act.passive
            ):
                yield start
        last = sentence.end - 1


def _clause_start(text: Text, act: Act, span: Span) -> int:
    """After the last joint before the act's subject and date, if another act comes earlier in `span`."""
    script = text.script
    earlier = within(text.acts, Span(script.sentence_at(act.span.start).start, act.span.start))
    if not earlier:
        return span.start
    low = earlier[-1].span.end
    dates = [mention.span for mention in within(script.mentions("date"), Span(low, act.span.start))]
    joints = [joint for joint in _JOINT.finditer(script.plain, low, act.span.start) if not inside(joint.start(), dates)]
    strong = [joint for joint in joints if joint[0] == ";"] or [joint for joint in joints if _RELATIVE.match(joint[0])]
    strong = strong or [joint for joint in joints if joint[0] != ","]
    return (strong or joints)[-1].start() if joints else act.span.start


def _stands(text: Text, told: Told, before: Told, whole: bool) -> bool:
    script = text.script
    new_date = (
        told.date is not None
        and not told.date.avoided
        and (before.date is None or told.date.value != before.date.value)
    )
    if before.kind is None:
        # What came before is a preamble, or a row that was not understood. Captionled lines are this row's own.
        first = script.sentence_at(before.telling.span.start)
        return (
            not whole
            and told.kind is not None
            and (new_date or not before.date)
            and not (":" in script[first] and not told.telling.acts and not told.date)
        )
    if told.kind is None:
        is_line = (
            script.begins_line(told.telling.span.start)
            and ":" not in script[script.sentence_at(told.telling.span.start)][:40]
        )
        moves = all(told.parties.values()) and bool(told.names - before.names)
        return (
            not whole
            and bool(before.names)
            and (
                (
                    new_date
                    and bool(told.names)
                    and before.date is not None
                    and ":" not in script[told.telling.span][:30]
                )
                or (moves and is_line)
            )
        )
    event = text.event(before.kind)
    if whole and not (before.names or before.date or before.cites or before.telling.acts or event.cites):
        return False  # a bare title names what follows it
    if told.kind == before.kind:
        if not before.parties["to"] and not (
            event.cites and (before.cites or before.names) and new_date and before.date
        ):
            return False
        moves = told.is_complete and told.parties_by_side != before.parties_by_side
        return moves or (
            new_date and before.date is not None and not event.recounts and bool(told.names or told.cites) and not whole
        )
    if told.kind in event.cites and _is_done_anew(text, told):
        return True
    if told.kind in event.cites and not (new_date and told.telling.acts and told.names and not whole):
        return (
            not whole
            and bool(before.cites or before.names)
            and new_date
            and before.date is not None
            and bool(told.names)
            and script.begins_line(told.telling.span.start)
        )
    is_specific = any(verb.kind == told.kind for act in told.telling.acts for verb in act.verbs)
    if told.kind == text.prose.vague:
        return not whole and bool(before.parties["to"]) and new_date
    if not is_specific and not before.parties["to"] and not event.cites and not (new_date and before.date):
        return False
    if before.kind in text.event(told.kind).cites and not (before.names or before.date):
        return False
    if whole and not is_specific and told.kind in text.prose.plain and not told.is_complete:
        return False
    return is_specific or bool(told.names or told.cites or new_date)


def _is_done_anew(text: Text, told: Told) -> bool:
    """ "…released it, and Ann gave a new mortgage to Acme" recites nothing."""
    script, span = text.script, told.telling.span
    subjects = [party.name.span.end for side in told.parties.values() for party in side]
    has_subject = any(0 < act.span.start - end < 3 for act in told.telling.acts for end in subjects)
    return told.is_complete and has_subject and script.words(*span)[0] in ("and", "y")
