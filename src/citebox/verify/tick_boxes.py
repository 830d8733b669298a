"""The tick boxes that answer a field, for the local engine and the verifier alike."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from citebox.model.document import Page
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text.folding import key_of
from citebox.text.negation import negations
from citebox.text.phrases.captions import CaptionIndex
from citebox.text.phrases.syntax import literal
from citebox.text.tick_boxes import BOX, Choice, find_choices
from citebox.verify.options import choices, in_words, truth_of

_LEADS_TO = re.compile(r"(?:[^\t:?\n]|\n(?=[a-z])){0,160}?[:?]?(?: ?\([^()\n]{1,40}\))?[\W_]*")
"""What may stand between a caption and its first box: the rest of the question, and a hint in brackets."""
_LETTERS = re.compile(r"[^\W\d_]{2}")

ChoiceGroup = Mapping[Choice, str]
"""The boxes of one question, each with the option that its words name."""


class FieldBoxes(NamedTuple):
    """A page's tick boxes as one field sees them."""

    text: str
    choices: Sequence[Choice]
    groups: Sequence[ChoiceGroup]

    def group_of(self, caption: Span) -> ChoiceGroup | None:
        """The boxes that answer the question at `caption`: after it, before it on its line, or under it."""
        text, line = self.text, self.text.rfind("\n", 0, caption.start) + 1
        before = [group for group in self.groups if line <= max(group).box.start < caption.start]
        if before and not _LETTERS.search(text, line, max(min(before[0]).span.start, line)):
            return before[-1]  # the line opens with boxes, so its questions follow theirs
        after = next((group for group in self.groups if min(group).box.start >= caption.end), None)
        if after is None:
            return None
        first = min(after)
        # Other choices of the same question, which the field does not list, may come first.
        start = min(
            (one.span.start for one in self.choices if caption.end <= one.span.start <= first.span.start),
            default=caption.end,
        )
        if text.count("\n", caption.end, start) > 2 or not _LEADS_TO.fullmatch(text, caption.end, start):
            return None
        is_own = not re.search(r"[:?]|\n\n", text[start : first.span.start]) and (
            first.answer is None or start == first.span.start or "\n" not in text[start : first.span.start]
        )
        return after if is_own and not self.box_at(caption) else None

    def box_at(self, caption: Span) -> Choice | None:
        """The box whose own words hold `caption`."""
        return next((one for one in self.choices if one.words.overlaps(caption) and not one.in_grid), None)

    def is_plain(self, choice: Choice, caption: Span) -> bool:
        """Whether a box's tick means yes to `caption`, as that of "Pets" does and that of "No pets" does not."""
        rest = self.text[choice.words.start : caption.start] + " it " + self.text[caption.end : choice.words.end]
        return not negations(rest) and (choice.is_beside(self.text, caption) or choice.words.start == caption.start)


def field_boxes(page: Page, field: Field) -> FieldBoxes:
    """The boxes on a page, with those that name the field's options in a group for each question."""
    options = choices(field)
    found = find_choices(page.text, frozenset(key_of(in_words(option)) for option in options))
    groups: list[dict[Choice, str]] = []
    end = 0
    for choice, option in _named(page, found, options) if found else ():
        between = page.text[end : choice.span.start]
        is_apart = re.search(r"[:?]", between) or any(
            _LETTERS.search(line) and not BOX.search(line) for line in between.split("\n")[2:]
        )
        is_next_row = choice.in_grid and "\n" in between
        if not groups or option in groups[-1].values() or is_apart or is_next_row:
            groups.append({})
        groups[-1][choice] = option
        end = choice.span.end
    return FieldBoxes(page.text, found, groups)


def yes_and_no(field: Field) -> dict[bool | None, str]:
    """The field's options that mean yes and no, by their truth. Empty unless it has both."""
    truths = {truth: option for option in choices(field) if (truth := truth_of(option)) is not None}
    return {True: truths[True], False: truths[False]} if len(truths) == 2 else {}


def is_legible(page: Page, choice: Choice) -> bool:
    """Whether the reader could tell if the box is ticked."""
    return not any(mark.kind == "tick_box" and mark.span == choice.box and mark.ticked is None for mark in page.marks)


def _named(page: Page, found: Sequence[Choice], options: Mapping[str, tuple[str, ...]]) -> Iterator[tuple[Choice, str]]:
    """Each choice whose words name an option, with that option. The longest name wins."""
    answers = {truth: option for option in options if (truth := truth_of(option)) is not None}
    wordings = [
        (option, phrase)
        for option, phrases in options.items()
        if truth_of(option) is None
        for phrase in (*phrases, literal(in_words(option)))
    ]
    index = CaptionIndex(page.text if wordings else "", page.source != "text")
    places = [(span, option) for option, phrase in wordings for span, slips in index.find(phrase) if slips < 1]
    places.sort(key=lambda place: place[0].start - place[0].end)
    for choice in found:
        if choice.answer is not None and choice.answer in answers:
            yield choice, answers[choice.answer]
        elif place := next((place for place in places if choice.is_beside(page.text, place[0])), None):
            span, option = place
            if choice.box < choice.words or not negations(page.text[choice.words.start : span.start][-8:] + "it"):
                yield choice._replace(words=span), option
