"""The witnesses that a value's print was read rightly.

The same model makes the same mistake on the same letters, but is then seldom sure of them. So two readings or two
printings count only where both are sure.
"""

from collections.abc import Sequence

from citebox import values
from citebox.model.cell import Reason, Witness
from citebox.model.form import Field
from citebox.model.rereading import Rereading
from citebox.model.witnesses import PRINT
from citebox.text.tick_boxes import TICKED
from citebox.verify.assessment import Assessment
from citebox.verify.citations import CitedPlace
from citebox.verify.printings import clarity, is_scanned, printings
from citebox.verify.quotes.locator import Locator
from citebox.verify.reasons import in_quotes
from citebox.verify.value_doubts import WORDED

_SURE = 0.9
"""The least confidence, in any character, of a reading that counts."""
_SURE_OF_WORDS = 0.95
"""The same for two printings of a word, since a worn typewriter or till spoils a letter alike each time."""
_SHORTEST_REPEAT = 4
"""Fewer characters than this recur by chance."""


def print_witness(
    citations: Sequence[CitedPlace], field: Field, locator: Locator, may_reread: bool
) -> Witness | Reason:
    """The cheapest witness of the print at a value's places, or else the reason why there is none.

    Without `may_reread`, no scan is read again.
    """
    places = [citation.assessment for citation in citations if not citation.assessment.is_mended]
    if not places:
        return PRINT.reason
    if not all(is_scanned(place.place.flow, place.value_span) for place in places):
        return "text_layer"
    best = places[0]
    if best.support == "stated" and _is_restated(best, field):
        return "words_and_figures"
    if best.support == "stated" and _is_printed_twice(places, field):
        return "printed_twice"
    return _second_reading(best, locator) if may_reread else PRINT.reason


def _is_restated(assessment: Assessment, field: Field) -> bool:
    """Whether the value stands both in words and in figures at this place."""
    if field.type in WORDED or field.options:
        return False
    text = assessment.passage.text
    return values.is_restated(text, values.places(field.type, assessment.value, text, None))


def _is_printed_twice(places: Sequence[Assessment], field: Field) -> bool:
    """Whether the value was read surely at its best place and at another, cited or not."""
    flow, span = places[0].place.flow, places[0].value_span
    least = _SURE_OF_WORDS if field.type in WORDED else _SURE
    others = [(place.place.flow, place.value_span) for place in places[1:] if place.support == "stated"]
    if span.end - span.start >= _SHORTEST_REPEAT:
        others += [(flow, other) for other in printings(flow, span) if not other.overlaps(span)]
    return clarity(flow, span) >= _SURE and any(clarity(*other) >= least for other in others)


def _second_reading(assessment: Assessment, locator: Locator) -> Witness | Reason:
    """Has the value's words read again. A judged value rests on their sense, which a slip or two leaves as it is."""
    flow, is_stated = assessment.place.flow, assessment.support == "stated"
    readings: list[Rereading] = []
    for page, span in flow.on_pages(assessment.value_span):
        if page.is_scanned(span):
            if not locator.reread or not (again := locator.reread(flow.document.file, page, [span])[0]):
                return PRINT.reason
            readings.append(again)
    for again in readings:
        if not (again.agrees if is_stated else again.nearly_agrees):
            first, second = map(in_quotes, again.difference)
            text = f"{first} may be misread: a second reading gives {second}."
            return Reason(code=PRINT.reason.code, text=text) if again.second else PRINT.reason
    least = min(_first_clarity(assessment), *(again.confidence for again in readings))
    return "second_reading" if least >= _SURE or not is_stated else PRINT.reason


def _first_clarity(assessment: Assessment) -> float:
    """The first reading's confidence in a value. Of a ticked option, only that in the box counts.

    OCR takes a box for a doubtful letter of the word beside it, so that word is left to the second reading.
    """
    flow, span = assessment.place.flow, assessment.value_span
    words = (word for page, own in flow.on_pages(span) for word in page.words_in(own))
    return min((word.confidence for word in words if word.text == TICKED), default=clarity(flow, span))
