"""A quote stands in several places: which is meant, or do they all say the same?"""

import re
from collections.abc import Sequence

from citebox import values
from citebox.model.case import Reason
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text.lexicon import FILLERS, LINKS
from citebox.text.phrases.captions import caption_spans
from citebox.text.phrases.syntax import literal
from citebox.text.tokens import key_of, tokens
from citebox.verify.support import Reading

MOST_SHOWN = 5
_STATEMENT_END = re.compile(r"[\n\f;。]|(?<!\b[A-Z])(?<!\bNo)[.!?](?=\s+[^\W\da-z])")
_ASKING = frozenset({"what", "when", "where", "whether", "value", "question", "cual", "cuando", "donde", "valor"})
_SELF_EVIDENT = 5
"""A quote with this many words beside its value is a statement, wherever it stands."""


def choose(readings: Sequence[Reading], name: str, field: Field) -> list[Reading]:
    """The readings to cite, best first. Where they cannot be told apart, each says so."""
    by_place: dict[tuple[int, Span], list[Reading]] = {}
    for reading in readings:
        by_place.setdefault((reading.place.flow.order, reading.place.span), []).append(reading)
    chosen = [_best_mention(mentions, name, field) for mentions in by_place.values()]
    if len(chosen) == 1:
        return chosen
    ranks = [_rank(reading, name, field) for reading in chosen]
    best = max(ranks)
    chosen = [reading for reading, rank in zip(chosen, ranks, strict=True) if rank == best]
    chosen.sort(key=lambda reading: (not reading.carries, len(reading.doubts), reading.place.match != "exact"))
    denied = {any(doubt.code == "negated" for doubt in reading.doubts) for reading in chosen}
    if len(denied) == 1 and (len(chosen) == 1 or best[0] > 1 or _say_the_same(chosen)):
        return chosen
    doubts = [ambiguous_place(len(chosen))]
    doubts += [doubt for reading in chosen for doubt in reading.doubts if doubt.code == "negated"][:1]
    return [reading.doubting(*doubts) for reading in chosen[:MOST_SHOWN]]


def ambiguous_place(count: int) -> Reason:
    many = str(count) if count < 100 else "many"
    return Reason(code="ambiguous_place", text=f"The quote stands in {many} places, and nothing shows which is meant.")


def own_words(reading: Reading) -> int:
    """How many words the quote has beside its value."""
    passage, at = reading.passage, reading.at
    words = tokens(passage.text, *passage.quote)
    return sum(len(word.key) > 1 and not (at and at.overlaps(Span(word.start, word.end))) for word in words)


def _best_mention(mentions: list[Reading], name: str, field: Field) -> Reading:
    """One quote may state its value twice. Words and figures that disagree cast doubt on both."""
    if len(mentions) == 1:
        return mentions[0]
    best = max(mentions, key=lambda reading: (-len(reading.doubts), _labelled(reading, name, field)))
    differ = [doubt for reading in mentions for doubt in reading.doubts if doubt.code == "words_differ"]
    return best.doubting(*differ[:1])


def _rank(reading: Reading, name: str, field: Field) -> tuple[int, int, bool]:
    text, quote, statement = reading.passage.text, reading.passage.quote, _statement(reading)
    labelled = _labelled(reading, name, field)
    asked = {word.key[:6] for word in tokens(field.ask or "") if _tells(word.key)}
    shared = len(asked & {word.key[:6] for word in tokens(text, *statement)})
    # "Total 9.00" is the line that reads so, and not the end of "Sub Total 9.00".
    is_whole = key_of(text[quote.start : quote.end]) == key_of(text[statement.start : statement.end])
    return labelled, shared if labelled < 2 else 0, is_whole and _says_what_it_is(reading, quote)


def _tells(key: str) -> bool:
    return len(key) > 3 and key not in FILLERS and key not in LINKS and key not in _ASKING


def _labelled(reading: Reading, name: str, field: Field) -> int:
    """3: a label of the field leads to the value. 2: its name does. 1: either is in the statement. -1: another's is."""
    text, statement, at = reading.passage.text, _statement(reading), reading.at or reading.passage.quote
    if not key_of(text[statement.start : at.start]):  # the label may stand on the line above
        statement = Span(text.rfind("\n", 0, len(text[: statement.start].rstrip())) + 1, statement.end)
    avoided = caption_spans(field.avoid, text)

    def printed(labels: Sequence[str]) -> list[Span]:
        spans = (span for span in caption_spans(labels, text) if statement.overlaps(span))
        return [span for span in spans if not any(other != span and other.covers(span) for other in avoided)]

    def leads(label: Span) -> bool:
        between = text[label.end : at.start]
        return label.start <= at.start and len(between) < 60 and not re.search(r"\d[.,]\d|\d\d(?![\d.]*\s?%)", between)

    labels, names = printed(field.labels), printed([literal(field.heading(name))])
    follows = (span for span in printed(field.labels_after) if 0 <= span.start - at.end < 30)
    if any(map(leads, labels)) or any(follows):
        return 3
    if any(statement.overlaps(span) and leads(span) for span in avoided):
        return -1
    if any(map(leads, names)):
        return 2
    return int(any(span.overlaps(_statement(reading)) for span in labels + names))


def _statement(reading: Reading) -> Span:
    """The lines or the sentence that the quote lies in."""
    text, quote = reading.passage.text, reading.passage.quote
    start = max((stop.end() for stop in _STATEMENT_END.finditer(text) if stop.end() <= quote.start), default=0)
    stop = _STATEMENT_END.search(text, max(quote.end - 1, quote.start))
    return Span(start, max(stop.start(), quote.end) if stop else len(text))


def _say_the_same(readings: list[Reading]) -> bool:
    """Whether the places repeat one statement that says what its value is. "USD 75.00" twice does not."""
    if own_words(readings[0]) >= _SELF_EVIDENT:
        return True
    statements = [(reading, _statement(reading)) for reading in readings]
    wordings = {key_of(reading.passage.words(span)) for reading, span in statements}
    places = {(reading.place.flow.order, reading.passage.outward(span).start) for reading, span in statements}
    return len(wordings) == 1 and len(places) == len(readings) and _says_what_it_is(*statements[0])


def _says_what_it_is(reading: Reading, span: Span) -> bool:
    """Whether `span` has a word beside the value and its currency."""
    text, at = reading.passage.text[span.start : span.end], reading.at
    words = tokens(reading.passage.text, *span)
    rest = [word.key for word in words if not word.is_figure and not (at and at.covers(Span(word.start, word.end)))]
    currencies = {key_of(amount.currency or "") for amount in values.find("money", text, None)} if rest else set()
    return sum(len(key) for key in rest if key not in currencies) >= 2
