"""Chooses, cuts and marks the part of a page's picture that shows a citation. Boxes here are in pixels."""

from dataclasses import dataclass
from statistics import median

from PIL import Image, ImageChops, ImageDraw

from citebox.model.cell import Evidence
from citebox.model.document import Page
from citebox.model.geometry import Box, Span, hull

# A crop's limits, in heights of a line of the cited print.
NARROWEST, USUAL, WIDEST, TALLEST = 20, 40, 62, 11
ABOVE = 1.8

TINT, OUTLINE = (255, 238, 160), (190, 52, 24)


@dataclass(frozen=True)
class Crop:
    """The window on a page's picture that shows a citation, with the boxes of its quote and its value."""

    size: tuple[int, int]
    """Of the whole picture."""
    window: Box
    line: float
    """The height of a line of the cited print."""
    quote: tuple[Box, ...]
    value: tuple[Box, ...]

    @property
    def lines_wide(self) -> float:
        """The width in line heights. Showing crops at widths in proportion to this makes all print the same size."""
        return self.window.width / self.line


def crop_of(evidence: Evidence, page: Page, turn: int, size: tuple[int, int]) -> Crop:
    """Returns the crop for `evidence` on a picture of `size` pixels: the page, `turn` quarters anticlockwise."""
    quote = [_in_pixels(box, turn, size) for box in evidence.boxes]
    value = [_in_pixels(box, turn, size) for box in evidence.value_boxes]
    line = line_height(evidence, page, turn, size)
    whole, focus = hull(quote + value), hull(value or quote[:1])
    y0, y1 = _window_ends(
        (whole.y0 - ABOVE * line, whole.y1 + ABOVE * line),
        (focus.y0 - line, focus.y1 + line),
        (0, TALLEST * line),
        size[1],
    )
    # Whole printed lines where they fit, since the words on either side are what a reader checks a quote against.
    placed = (
        _in_pixels(word.box, turn, size) for word in page.words_in(_neighbouring(page, evidence.span)) if word.box
    )
    lines = hull([whole, *(box for box in placed if y0 < (box.y0 + box.y1) / 2 < y1)])
    needed = whole if whole.width <= WIDEST * line else focus
    longest = WIDEST if lines.width + 2 * line <= WIDEST * line else USUAL
    x0, x1 = _window_ends(
        (lines.x0 - line, lines.x1 + line),
        (needed.x0 - line, needed.x1 + line),
        (NARROWEST * line, longest * line),
        size[0],
    )
    return Crop(
        size,
        Box(x0, y0, x1, y1),
        line,
        tuple(box.grown(0.08 * line, 0.08 * line) for box in quote),
        tuple(box.grown(0.16 * line, 0.16 * line) for box in value),
    )


def joined(first: Crop, second: Crop, tallest: int) -> Crop | None:
    """Returns one crop with the marks of two crops of one picture, or None if it would be too large to read."""
    window, line = hull((first.window, second.window)), min(first.line, second.line)
    if window.height > tallest * line or window.width > 1.3 * WIDEST * line:
        return None
    return Crop(first.size, window, line, first.quote + second.quote, first.value + second.value)


def cut(picture: Image.Image, crop: Crop, line: float) -> Image.Image:
    """Returns the crop as a picture of its own with the marks drawn in, its print at most `line` pixels high."""
    scale = min(line / crop.line, 2.0)
    window = crop.window
    size = (max(round(window.width * scale), 1), max(round(window.height * scale), 1))
    piece = picture.resize(size, Image.Resampling.LANCZOS, window)

    def within(box: Box) -> list[float]:
        return [(edge - origin) * scale for edge, origin in zip(box, (window.x0, window.y0) * 2, strict=True)]

    tint = Image.new("RGB", size, "white")
    for box in crop.quote:
        ImageDraw.Draw(tint).rectangle(within(box), TINT)
    piece = ImageChops.multiply(piece, tint)
    weight = max(round(crop.line * scale / 11), 1)
    margin = weight / scale / 2
    for box in crop.value:
        ImageDraw.Draw(piece).rectangle(within(box.grown(margin, margin)), outline=OUTLINE, width=weight)
    return piece


def _neighbouring(page: Page, span: Span) -> Span:
    """Widens `span` to its lines and one on each side, in reading order, so that the next column is left out."""
    start, end = span
    for _ in range(2):
        start = max(page.text.rfind("\n", 0, start), 0)
        end = found if (found := page.text.find("\n", end + 1)) >= 0 else len(page.text)
    return Span(start, end)


def line_height(evidence: Evidence, page: Page, turn: int, size: tuple[int, int]) -> float:
    """Returns the median height in pixels of the cited words.

    It goes by words, since a tilted line's box is too tall; and by their widths too, since a box may hug the ink.
    """
    words = [(_in_pixels(word.box, turn, size), len(word.text)) for word in page.words_in(evidence.span) if word.box]
    heights = [max(box.height, min(2 * box.width / letters, 1.6 * box.height)) for box, letters in words]
    # A region that a person drew may hold no words, and many lines of handwriting.
    return max(median(heights) if heights else min(_in_pixels(evidence.boxes[0], turn, size).height, size[1] / 45), 4.0)


def _in_pixels(box: Box, turn: int, size: tuple[int, int]) -> Box:
    """Converts a box in page fractions to pixels of the turned picture."""
    for _ in range(turn):
        box = Box(box.y0, 1 - box.x1, box.y1, 1 - box.x0)
    width, height = size
    return Box(box.x0 * width, box.y0 * height, box.x1 * width, box.y1 * height)


def _window_ends(
    wanted: tuple[float, float], needed: tuple[float, float], limits: tuple[float, float], extent: int
) -> tuple[int, int]:
    """Returns the window's ends on one axis: all that is `needed`, and as much of `wanted` as `limits` and the page
    allow.
    """
    shortest, longest = limits
    length = min(max(min(wanted[1] - wanted[0], longest), shortest, needed[1] - needed[0]), extent)
    if length >= wanted[1] - wanted[0]:
        start = (sum(wanted) - length) / 2
    else:
        start = min(max((sum(needed) - length) / 2, wanted[0]), wanted[1] - length)
    start = min(max(start, 0), extent - length)
    return round(start), round(start + length)
