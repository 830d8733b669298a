"""Finds the watermarks and stamps in a text layer, so that they break into no line or table under them."""

from statistics import median

from citebox.model.geometry import hull
from citebox.ocr.fragment import Fragment

_LARGER = 1.6
"""How many times the size of the print under it a watermark is, at the least."""


def split_watermarks(fragments: list[Fragment]) -> tuple[list[Fragment], list[Fragment]]:
    """The page's own print, and the large lines that lie across it."""
    usual = median(fragment.size for fragment in fragments) if fragments else 0
    across = [one for one in fragments if one.size > _LARGER * usual and _covers_print(one, fragments)]
    return ([one for one in fragments if one not in across] if across else fragments), across


def _covers_print(large: Fragment, fragments: list[Fragment]) -> bool:
    """Whether the middle of a much smaller word lies within the line. A tall capital or a brace is no watermark."""
    if sum(map(str.isalpha, large.text)) < 3:
        return False
    box = hull(word.box for word in large.words)
    x0, y0, x1, y1 = box.grown(-0.03 * box.width, -0.2 * box.height)
    return any(
        x0 < (word.box.x0 + word.box.x1) / 2 < x1 and y0 < (word.box.y0 + word.box.y1) / 2 < y1 and len(word.text) > 1
        for fragment in fragments
        if fragment.size * _LARGER < large.size
        for word in fragment.words
    )
