"""A field's `spoken_by`: in a transcript, only what the respondent says is evidence."""

from collections.abc import Iterator

from citebox.model.case import Reason
from citebox.text.transcripts import dialogue_in
from citebox.verify.quotes.locator import Place

UNTOLD = "It cannot be told who is interviewed. Start each turn with “Interviewer:” or “Participant:”."


def bar(place: Place) -> Reason | None:
    dialogue = dialogue_in(place.flow.parted)
    turns = dialogue.turns_in(place.span)
    if dialogue.respondent and (not turns or any(turn.speaker not in dialogue.respondent for turn in turns)):
        return Reason(code="excluded", text="The quote holds words that the person interviewed did not say.")
    return None


def doubts(place: Place) -> Iterator[Reason]:
    if not dialogue_in(place.flow.parted).respondent:
        yield Reason(code="about_another", text=UNTOLD)
