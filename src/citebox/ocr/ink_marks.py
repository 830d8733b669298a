"""Gives each patch of unread ink its place in the page's text."""

from collections.abc import Sequence

from citebox.model.document import Page, Word
from citebox.model.geometry import Box, Span

_SURE = 0.9


def place_unread_ink(page: Page) -> Page:
    """The page with a span for each mark of unread ink, and without those that turned out to be tick boxes.

    A mark's span has the doubtful words that OCR made of it. Without any it is empty, and stands where they would.
    """
    ink = [mark for mark in page.marks if mark.kind == "unread_ink"]
    if not ink:
        return page
    boxes = [mark.box for mark in page.marks if mark.kind == "tick_box" and mark.box]
    words = [(word, page.upright(word.box)) for word in page.words if word.box]
    placed = [
        mark._replace(span=_span(page.upright(mark.box), words))
        for mark in ink
        if mark.box and not any(box.meets(mark.box) and mark.box.area < 8 * box.area for box in boxes)
    ]
    placed.sort(key=lambda mark: mark.span or (0, 0))
    others = (mark for mark in page.marks if mark.kind != "unread_ink")
    return page.model_copy(update={"marks": (*others, *placed)})


def _span(ink: Box, words: Sequence[tuple[Word, Box]]) -> Span:
    made = [at for at, (word, box) in enumerate(words) if word.confidence < _SURE and ink.meets(box)]
    if made:
        run = [at for count, at in enumerate(made) if at == made[0] + count]
        return Span(words[run[0]][0].start, words[run[-1]][0].end)
    middle = ink.y0 + 0.6 * ink.height  # writing rises further above its line than it hangs below

    def distance(box: Box) -> float:
        """Words on the ink's own line come first."""
        return 8 * max(box.y0 - middle, middle - box.y1, 0) + max(box.x0 - ink.x1, ink.x0 - box.x1, 0)

    if not words:
        return Span(0, 0)
    word, box = min(words, key=lambda one: distance(one[1]))
    precedes = box.y1 < ink.y0 or (box.y0 < middle + box.height / 2 and box.x0 < ink.x0)
    return Span(word.end, word.end) if precedes else Span(word.start, word.start)
