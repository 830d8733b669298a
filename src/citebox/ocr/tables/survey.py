"""A quick look at where on a page tables could be, so that plain prose costs next to nothing."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from citebox.ocr.fragment import Fragment
from citebox.ocr.layout.pieces import Frame
from citebox.ocr.tables.grids import Grid
from citebox.ocr.tables.phrases import is_figure
from citebox.ocr.tables.rules import Rules

_SHORT = 4  # words
_NEAR, _MARGIN = 12, 16  # in line heights


def near_tables(
    fragments: Sequence[Fragment], frame: Frame, rules: Rules, grids: Sequence[Grid], size: float
) -> list[Fragment]:
    """The fragments at the heights where there are grids, rules of one length, or lines that look like rows."""
    rotation, aspect = frame.rotation, frame.aspect
    heights = [(complex(fragment.start.x * aspect, fragment.start.y) * rotation).imag for fragment in fragments]
    rows, paired = [], []
    for one, other in pairwise(sorted(range(len(fragments)), key=heights.__getitem__)):
        pair = fragments[one], fragments[other]
        if heights[other] - heights[one] < 0.7 * size and min(len(pair[0].words), len(pair[1].words)) <= _SHORT:
            paired.append(heights[one])
            if max(len(pair[0].words), len(pair[1].words)) <= _SHORT or any(map(_ends_in_figures, pair)):
                rows.append(heights[one])
        elif _ends_in_figures(pair[1]):
            rows.append(heights[other])
    places = [y for pair in pairwise(rows) if size / 2 < pair[1] - pair[0] < _NEAR * size for y in pair]
    places += (y for grid in grids if len(grid.boxes) > 2 for y in (grid.ys[0], grid.ys[-1]))
    alike: defaultdict[tuple[int, int], list[float]] = defaultdict(list)
    for at, start, end in rules.across:
        if end - start > 10 * size:
            alike[round(start / size / 2), round(end / size / 2)].append(at)
    for ys in alike.values():
        if sum(ys[0] < y < ys[-1] for y in paired) > 1 and (len(ys) > 2 or ys[-1] - ys[0] < 30 * size):
            places += ys
    if not places:
        return []
    top, bottom = min(places) - _MARGIN * size, max(places) + _MARGIN * size
    return [fragment for fragment, y in zip(fragments, heights, strict=True) if top < y < bottom]


def _ends_in_figures(fragment: Fragment) -> bool:
    """Whether a fragment is a figure, or a row whose figures are close together. A full stop is a sign of prose."""
    words = fragment.words
    if words[-1].text[-1] in ".,;" or not any(is_figure(word.text) for word in words[-2:]):
        return False
    return len(words) <= _SHORT or words[-2].text.endswith("..") or all(is_figure(word.text) for word in words[-3:])
