"""What a blind reading of its crop does to a cell.

Agreement is a witness of the print. A difference sends the cell to review with both readings. A value that the page's
text does not give is only ever offered for review, with the support `seen`.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from citebox import values
from citebox.model.base import Value
from citebox.model.cell import Cell, Evidence, Reason, Rival
from citebox.model.form import Field
from citebox.model.geometry import Box
from citebox.model.picture import Picture
from citebox.model.witnesses import PRINT, PRINT_DOUBTS
from citebox.text.folding import key_of
from citebox.verify import crop_transcripts as transcripts
from citebox.verify import options
from citebox.verify.confidence import confidence
from citebox.verify.reasons import in_quotes
from citebox.verify.unread_ink import TOUCHED_BY_INK
from citebox.verify.value_doubts import WORDED

_SEEN = confidence("exact", "seen", 1.0, None, in_doubt=False)
_READ_THERE = Reason(
    code="read_in_picture",
    text="A model read this in the picture of the page. The page's text does not give it, so check it there.",
)
_NOT_IN_TEXT = ("quote_not_found", "value_not_in_quote", "unread_ink", "negated")
"""Why the text does not give a value. Only an option is offered in spite of `negated`: its box was taken for empty."""
_LONG = 50
_OTHER_PRINT = frozenset({"printed_twice", "words_and_figures"})


class CropReading(NamedTuple):
    """A crop's transcript, with the evidence that a value read in it would cite."""

    place: Evidence
    box: Box
    transcript: str
    was_shown: bool
    """The engine had the page's picture when it gave its value."""

    @property
    def printed(self) -> str:
        """What the page's text has at the value's place."""
        start, end = (edge - self.place.span.start for edge in self.place.value_span or self.place.span)
        return self.place.quote[start:end]


def with_readings(cell: Cell, field: Field, readings: Sequence[CropReading], locale: str | None) -> Cell:
    """The cell once its crops have been read."""
    if not readings:
        return cell
    if cell.status == "found":
        return _checked(cell, field, readings[0], locale)
    if cell.status == "conflict":
        return _with_rivals_checked(cell, field, readings, locale)
    if cell.status == "unsupported":
        return _offered(cell, field, readings, locale)
    return _with_ink_read(cell, field, readings[0], locale)


def with_ink_seen(cell: Cell, shown: Sequence[Picture]) -> Cell:
    """A cell that its crop bears out, without the doubt about ink at another printing of its caption.

    That holds only if the engine had the ink's page before it, and still took the value from where it did.
    """
    ink = cell.evidence[-1] if "picture" in cell.witnesses and cell.status == "found" else None
    pictures = (one.box for one in shown if ink and (one.document, one.page) == (ink.document, ink.page))
    if not ink or ink.support != "context" or not any(any(map(box.meets, ink.value_boxes)) for box in pictures):
        return cell
    reasons = tuple(one for one in cell.reasons if one.code != "unread_ink" or one == TOUCHED_BY_INK)
    return cell.left_with(reasons).model_copy(update={"evidence": cell.evidence[:-1]})


def _checked(cell: Cell, field: Field, reading: CropReading, locale: str | None) -> Cell:
    """A found cell, with a witness or with a doubt."""
    assert cell.value is not None
    if transcripts.states(reading.transcript, field, cell.value, locale):
        return _agreed(cell, field, reading, locale)
    if options.choices(field):
        if transcripts.is_ticked(reading.transcript, field, cell.value, locale) is None:
            return cell
        return _doubted(cell, f"A model reads the tick boxes in the picture otherwise: {_said(reading)}.")
    if not _is_mended(cell) and transcripts.has_words(reading.transcript, reading.printed):
        return cell  # the value rests on more than the crop shows, as when it runs over to the next page
    other = transcripts.counterpart(reading.transcript, field, cell.value, locale)
    if other is None or values.same(field.type, other, cell.value):
        return _doubted(
            cell, f"A model does not find {_shown(field, cell.value, locale)} in the picture. {_gives(reading)}"
        )
    own, seen = _rival(cell), Rival(value=other, confidence=_SEEN, evidence=(_seen(reading),))
    # The better borne out of the two stands first. A crop is seen larger than OCR saw it, so it wins a tie.
    if reading.was_shown or not _OTHER_PRINT.isdisjoint(cell.witnesses):
        cell = cell.model_copy(update={"alternatives": (seen, *cell.alternatives)})
    else:
        cell = _taking(cell, seen).model_copy(update={"alternatives": (own, *cell.alternatives)})
    return _doubted(cell, _difference(field, own.value, other, locale))


def _agreed(cell: Cell, field: Field, reading: CropReading, locale: str | None) -> Cell:
    """A found cell whose crop gives its value, without the doubts that this settles."""
    assert cell.value is not None
    settled: set[str] = {*PRINT_DOUBTS}
    if transcripts.restates(reading.transcript, field, cell.value, locale):
        settled.add("words_differ")
    # Ink that touches the value is no more of it, if the model saw that ink when it said where the value ends.
    left = (one for one in cell.reasons if not (one == TOUCHED_BY_INK and reading.was_shown))
    reasons = tuple(reason for reason in left if reason.code not in settled)
    said = transcripts.words_for(reading.transcript, field, cell.value, locale) if _is_mended(cell) else None
    # Spelling bears out a mended letter, but neither a digit that the text lacks nor a handwritten month.
    if said and (
        _digits(said) != _digits(reading.printed) or (field.type == "date" and TOUCHED_BY_INK in cell.reasons)
    ):
        seen = Rival(value=cell.value, confidence=_SEEN, evidence=(_seen(reading),))
        return _taking(cell, seen).model_copy(update={"reasons": (_READ_THERE, *reasons)})
    return cell.left_with(reasons).model_copy(update={"witnesses": (*cell.witnesses, "picture")})


def _is_mended(cell: Cell) -> bool:
    return any(reason.code == "mended" for reason in cell.reasons)


def _with_rivals_checked(cell: Cell, field: Field, readings: Sequence[CropReading], locale: str | None) -> Cell:
    """A conflict without the rivals that are only misreadings of another. If one is left, it stands for review."""
    by_place = {reading.place: reading for reading in readings}
    kept, doubts = list(cell.rivals), list[Reason]()
    for rival in cell.rivals:
        if not (reading := by_place.get(rival.evidence[0])):
            continue
        if transcripts.states(reading.transcript, field, rival.value, locale):
            kept[kept.index(rival)] = rival.model_copy(update={"witnesses": (*rival.witnesses, "picture")})
        elif (other := transcripts.counterpart(reading.transcript, field, rival.value, locale)) is not None:
            doubts.append(Reason(code="picture_differs", text=_difference(field, rival.value, other, locale)))
            if any(one is not rival and values.same(field.type, one.value, other) for one in kept):
                kept.remove(rival)
    if len(kept) > 1:
        return cell.model_copy(update={"rivals": tuple(kept), "reasons": (*cell.reasons, *doubts)})
    reasons = (*doubts, *(reason for reason in cell.reasons if reason.code != "sources_differ"))
    misread = tuple(rival for rival in cell.rivals if rival.value != kept[0].value)
    update = {"rivals": (), "alternatives": misread, "reasons": reasons, "witnesses": kept[0].witnesses}
    return _taking(cell, kept[0]).model_copy(update=update)


def _offered(cell: Cell, field: Field, readings: Sequence[CropReading], locale: str | None) -> Cell:
    """An unsupported cell, with its proposed value standing for review if a crop bears it out, or nearly."""
    assert cell.proposed is not None
    value = cell.proposed
    rest = tuple(one for one in cell.reasons if one.code not in _NOT_IN_TEXT)
    offer = cell.model_copy(update={"proposed": None, "proposed_quote": None, "reasons": (_READ_THERE, *rest)})
    for reading in readings:
        if transcripts.states(reading.transcript, field, value, locale):
            return _taking(offer, Rival(value=value, confidence=_SEEN, evidence=(_seen(reading),)))
    # Without the page's picture the engine can only have guessed, and without a quote nothing ties it to this crop.
    reading = readings[0]
    if not (reading.was_shown and cell.evidence):
        return cell
    other = transcripts.counterpart(reading.transcript, field, value, locale)
    if other is None or not transcripts.is_alike(value, other):
        return cell
    own, seen = (Rival(value=one, confidence=_SEEN, evidence=(_seen(reading),)) for one in (value, other))
    if str(value).startswith(str(other)) or not transcripts.states(reading.place.quote, field, other, locale):
        first, second = _both(field, value, other, locale)
        text = f"A model read {first} in the picture of the page, but {second} when shown only this place."
        return _doubted(_taking(offer, own).model_copy(update={"alternatives": (seen,)}), text)
    return cell  # the page's text and the crop agree against it


def _with_ink_read(cell: Cell, field: Field, reading: CropReading, locale: str | None) -> Cell:
    """A cell that awaits the reading of some ink, with what the model reads there.

    Any ink gives words, such as a signature's, so those are only a candidate. One date or figure stands for review.
    """
    if field.type in WORDED:
        words = " ".join(reading.transcript.split())
        found: list[Value] = [words] if words and transcripts.ILLEGIBLE not in words else []
    else:
        found = transcripts.typed_values(reading.transcript, field, locale)
    if len(found) != 1 or (value := transcripts.allowed(field, found[0], locale)) is None:
        return cell
    seen = Rival(value=value, confidence=_SEEN, evidence=(_seen(reading),))
    if field.type in WORDED:
        return cell.model_copy(update={"alternatives": (seen, *cell.alternatives)})
    return _taking(cell, seen).model_copy(update={"reasons": (_READ_THERE,)})


def _taking(cell: Cell, reading: Rival) -> Cell:
    """The cell with this value in place of its own, for review."""
    witnesses = tuple(witness for witness in cell.witnesses if witness not in PRINT.witnesses)
    update = {"value": reading.value, "evidence": reading.evidence, "confidence": reading.confidence}
    return cell.model_copy(update=update | {"status": "found", "needs_review": True, "witnesses": witnesses})


def _doubted(cell: Cell, text: str) -> Cell:
    reasons = (
        Reason(code="picture_differs", text=text),
        *(one for one in cell.reasons if one.code not in PRINT_DOUBTS),
    )
    witnesses = tuple(witness for witness in cell.witnesses if witness not in PRINT.witnesses)
    update = {"reasons": reasons, "witnesses": witnesses, "confidence": min(cell.confidence, _SEEN)}
    return cell.model_copy(update=update | {"needs_review": True})


def _digits(text: str) -> list[str]:
    return [*filter(str.isdigit, text)]


def _rival(cell: Cell) -> Rival:
    assert cell.value is not None
    return Rival(value=cell.value, confidence=cell.confidence, evidence=cell.evidence)


def _seen(reading: CropReading) -> Evidence:
    """Evidence that outlines the whole crop, since the value may lie partly outside the words that OCR found."""
    return reading.place.model_copy(update={"support": "seen", "confidence": _SEEN, "value_boxes": (reading.box,)})


def _difference(field: Field, value: Value, other: Value, locale: str | None) -> str:
    first, second = _both(field, value, other, locale)
    return f"The page was read as {first}, but a model shown only this place reads {second}."


def _both(field: Field, value: Value, other: Value, locale: str | None) -> tuple[str, str]:
    """Two readings in quotation marks. Of long ones, what follows the words that they begin with alike."""
    first, second = (values.written(field, one, locale).split() for one in (value, other))
    alike = sum(1 for _ in takewhile(lambda pair: key_of(pair[0]) == key_of(pair[1]), zip(first, second, strict=False)))
    start = max(alike - 1, 0) if len(" ".join(first)) > _LONG else 0
    return in_quotes("… " * bool(start) + " ".join(first[start:])), in_quotes(
        "… " * bool(start) + " ".join(second[start:])
    )


def _shown(field: Field, value: Value, locale: str | None) -> str:
    return in_quotes(values.written(field, value, locale))


def _said(reading: CropReading) -> str:
    return in_quotes(reading.transcript)


def _gives(reading: CropReading) -> str:
    return f"It reads {_said(reading)} there." if reading.transcript.strip() else "It reads nothing there."
