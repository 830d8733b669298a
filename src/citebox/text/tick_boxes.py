"""Tick boxes in a page's text, each with the words that it belongs to."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from citebox.model.geometry import Span
from citebox.text.folding import key_of

TICKED, EMPTY = "☒", "☐"
TICKED_SIGNS, EMPTY_SIGNS = "☒☑⊠▣◉🗹🗷", "☐□◻❏❐❑❒"
BOX = re.compile(
    rf"(?=[^\sA-Za-z0-9.,])(?:(?P<ticked>[{TICKED_SIGNS}✅✓✔✗✘■●]|\[ ?[xX✓✔] ?\]|(?<!\w)\( ?[xX✓✔] ?\)"
    r"|(?<!\w)_{1,6} ?[xX✓✔] ?_{1,6}(?!_))"
    rf"|[{EMPTY_SIGNS}○◯]|\[[ _]{{1,3}}\]|\([ _]{{1,3}}\)|(?<!\w)_{{2,6}}(?!_))"
)
"""What may be a box, with the group `ticked` if it is. `boxes_by_line` leaves out the bullets and blanks."""

YES_OR_NO = dict.fromkeys(("yes", "y", "true", "si", "verdadero", "oui", "ja", "sim"), True)
YES_OR_NO |= dict.fromkeys(("no", "n", "false", "falso", "non", "nein", "nao"), False)

_LOOK_ALIKE = re.compile(r"[■●○◯]|_+")
"""Bullets and blanks."""
_WORD = re.compile(r"[^\W_]+(?:/\w+)?")
_CELL = re.compile(r"[^\s]+(?: {1,2}[^\s]+)*")
_LONGEST_LINE, _GRID_LINES = 2000, 60


class Choice(NamedTuple):
    """A tick box and its words."""

    box: Span
    ticked: bool
    words: Span
    """Beside the box or, in a grid, at the head of its column. Empty if it has none."""
    is_clear: bool = True
    """False where the box may as well belong to the words on its other side."""
    in_grid: bool = False
    answer: bool | None = None
    """Set where its words are a yes or a no."""

    @property
    def span(self) -> Span:
        """The box with the words beside it."""
        if self.in_grid:
            return self.box
        return Span(min(self.box.start, self.words.start), max(self.box.end, self.words.end))

    def is_beside(self, text: str, span: Span) -> bool:
        """Whether `span` is the nearest of the box's words. An item's number may come between."""
        between = text[self.words.start : span.start] if self.box < self.words else text[span.end : self.words.end]
        return self.words.overlaps(span) and not re.search(r"[^\W\d_]{2}", between)


def boxes_by_line(text: str, *, bullets: bool = False) -> Iterator[tuple[Span, list[re.Match[str]]]]:
    """Each line that has tick boxes, with them.

    A sign that is also a bullet or a blank counts only on a line that has both a ticked and an empty box, or, if it is
    no blank, with `bullets`. Round brackets count only where some are empty, since lists and tables use "(x)" too.
    """
    end, has_round = 0, "( )" in text or "(  )" in text or "(_" in text
    while first := BOX.search(text, end):
        start, end = text.rfind("\n", 0, first.start()) + 1, text.find("\n", first.end())
        end = len(text) if end < 0 else end
        boxes = [box for box in BOX.finditer(text, start, end) if has_round or box[0][0] != "("]
        if len({bool(box["ticked"]) for box in boxes}) == 1:
            boxes = [box for box in boxes if not _LOOK_ALIKE.fullmatch(box[0]) or (bullets and box[0][0] != "_")]
        elif not any(box["ticked"] and box[0][0] == "_" for box in boxes):
            boxes = [box for box in boxes if box[0][0] != "_"]
        if boxes:
            yield Span(start, end), boxes


@lru_cache(maxsize=64)
def find_choices(text: str, names: frozenset[str] = frozenset(), *, bullets: bool = False) -> tuple[Choice, ...]:
    """Every tick box in `text` with its words, in order.

    `names` are the keys of expected choices. They show whether boxes stand before their words or after them.
    """
    found: list[Choice] = []
    for line, boxes in boxes_by_line(text, bullets=bullets):
        edges = [line.start, *(edge for box in boxes for edge in box.span()), line.end]
        gaps = [Span(*edges[at : at + 2]) for at in range(0, len(edges), 2)]
        found += _in_grid(text, boxes, gaps) or _in_line(text, boxes, gaps, names)
    return tuple(_with_answers(text, found))


def box_of(text: str, span: Span) -> Choice | None:
    """The tick box or bullet that stands right beside `span` and belongs to it."""
    start, end = text.rfind("\n", 0, span.start) + 1, (text + "\n").index("\n", span.end)
    if end - start > _LONGEST_LINE or not BOX.search(text, start, end):
        return None
    return next((one for one in find_choices(text, bullets=True) if one.is_beside(text, span)), None)


def _in_line(text: str, boxes: Sequence[re.Match[str]], gaps: Sequence[Span], names: frozenset[str]) -> list[Choice]:
    """The choices of one line. `gaps` are the stretches before, between and after its boxes."""
    cells = [[Span(*cell.span()) for cell in _CELL.finditer(text, *gap) if _WORD.search(cell[0])] for gap in gaps]
    lefts = [_after_caption(text, own[-1]) if own else None for own in cells[:-1]]
    rights = [own[0] if own else None for own in cells[1:]]
    leanings = [_leaning(text, *sides) for sides in zip(lefts, boxes, rights, strict=True)]
    opening = text[slice(*lefts[0])] if lefts[0] else ""
    closing = text[slice(*rights[-1])] if rights[-1] else ""
    # Positive where the words follow their boxes. The line's ends say most, then the expected names, then the spacing.
    by_ends = bool(closing) - (bool(opening) and (leanings[0] < 2 or (not closing and len(boxes) == 1)))
    by_names = _opens_with(_WORD.findall(closing), names, 1) - _opens_with(_WORD.findall(opening), names, -1)
    if len(boxes) == 1 and "\t" in text[gaps[0].end - 1 : gaps[1].start + 1] and leanings[0]:
        by_names = 0  # "Pets: No<tab>☒ Parking"
    lean = by_ends or by_names or sum(leanings)
    choices = []
    for box, left, right, own in zip(boxes, lefts, rights, leanings, strict=True):
        side = lean if by_ends or by_names else own or lean
        words = (left if side < 0 else right) or Span(box.end(), box.end())
        is_clear = bool(side) or len(boxes) > 1
        choices.append(Choice(Span(*box.span()), bool(box["ticked"]), words, is_clear))
    return choices


def _after_caption(text: str, cell: Span) -> Span:
    """The words of a cell that follow its caption, as in "Term: Monthly". All of it if there are none."""
    caption = re.match(r".*[:?] +(?=\w)", text[slice(*cell)])
    return Span(cell.start + caption.end(), cell.end) if caption else cell


def _leaning(text: str, left: Span | None, box: re.Match[str], right: Span | None) -> int:
    """How strongly a box's own surroundings tie it to the words after it; negative for those before it."""
    if not left or not right:
        return bool(right) - bool(left)
    before, after = (len(gap.expandtabs(1)) + 3 * ("\t" in gap) for gap in _around(text, left, box, right))
    if text[right.end - 1] == ":" and after >= before:  # the next caption
        return -1
    if text[left.end - 1] in ":?" and after <= max(before, 2):
        return 2
    return (before > after) - (before < after)


def _around(text: str, left: Span, box: re.Match[str], right: Span) -> tuple[str, str]:
    return text[left.end : box.start()], text[box.end() : right.start]


def _opens_with(words: list[str], names: frozenset[str], step: int) -> bool:
    """Whether the first of `words`, or with a `step` of -1 the last, are a yes, a no or one of `names`."""
    keys = (key_of("".join(words[::step][:count][::step])) for count in range(1, min(len(words), 6) + 1))
    return any(key in names or key in YES_OR_NO for key in keys)


def _in_grid(text: str, boxes: Sequence[re.Match[str]], gaps: Sequence[Span]) -> list[Choice]:
    """The choices of a row of bare boxes, whose words head their columns. Empty for any other line.

    A row whose headings are not found gives boxes without words.
    """
    if len(boxes) < 2 or any(_WORD.search(text, *gap) for gap in gaps[1:-1]):
        return []
    if _WORD.search(text, *gaps[0]) and _WORD.search(text, *gaps[-1]) and len(boxes) == 2:
        return []  # "Pets ☐  ☒ Smoker"
    heads = _headings(text, gaps[0].start, len(boxes), first=not _WORD.search(text, *gaps[0]))
    return [
        Choice(Span(*box.span()), bool(box["ticked"]), head, in_grid=True)
        for box, head in zip(boxes, heads or [Span(box.end(), box.end()) for box in boxes], strict=True)
    ]


def _headings(text: str, end: int, count: int, *, first: bool) -> list[Span]:
    """The headings of `count` columns of boxes in the lines above `end`: a line's first cells, or else its last."""
    for _ in range(_GRID_LINES):
        if end <= 0:
            break
        start = text.rfind("\n", 0, end - 1) + 1
        if not BOX.search(text, start, end):
            for pattern in (_CELL, _WORD):
                parts = list(pattern.finditer(text, start, end))
                own = parts[:count] if first else parts[-count:]
                are_answers = sum(key_of(part[0]) in YES_OR_NO for part in own) == 2
                if len(own) == count and (are_answers or (pattern is _CELL and len(parts) <= count + 1)):
                    return [Span(*part.span()) for part in own]
        end = start
    return []


def _with_answers(text: str, choices: Sequence[Choice]) -> Iterator[Choice]:
    """The choices, with the words of each yes or no cut down to that. "☐ No pets" is one only beside a yes."""
    words = [list(_WORD.finditer(text, *one.words)) for one in choices]
    nearest = [own[0 if one.box < one.words else -1] if own else None for one, own in zip(choices, words, strict=True)]
    truths = [YES_OR_NO.get(key_of(word[0])) if word else None for word in nearest]
    for at, (one, word, truth) in enumerate(zip(choices, nearest, truths, strict=True)):
        is_paired = (not truth) in truths[max(at - 1, 0) : at + 2]
        if word and truth is not None and (is_paired or len(words[at]) == 1):
            yield one._replace(words=Span(*word.span()), answer=truth)
        else:
            yield one
