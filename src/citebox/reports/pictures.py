"""Pictures of pages, turned so that the cited words can be read, at a size that can be mailed."""

import base64
import io
import logging
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from citebox.errors import CiteboxError
from citebox.model.document import Document, File, Page
from citebox.model.geometry import Span
from citebox.reports.citations import Citation
from citebox.reports.crops import line_height

log = logging.getLogger(__name__)

PageImage = Callable[[File, int, int], Image.Image]
"""Draws a file's page, given its number and the most pixels wanted on its long side."""

UNDRAWN = "Page %d of %s could not be drawn for the report."
LONGEST_SIDE = 8_000
FINEST, COARSEST, ALL_PAGES = 3_000_000, 1_100_000, 45_000_000
"""Pixels: a letter page at 180 and at 110 dpi, and what all of a report's pages share between those limits."""
LEGIBLE = 16
"""The height in pixels at which a line of print is read with ease."""
MANY_PAGES = 100
"""A report that cites more is drawn more coarsely, and its HTML holds strips of pages."""


class PageView(NamedTuple):
    """A page, and the quarter turns anticlockwise that make the print in question level."""

    document: str
    page: int
    turn: int


def by_view(citations: Iterable[Citation]) -> dict[PageView, list[Citation]]:
    """Groups citations by the page, and the turn of it, on which they are shown."""
    grouped = defaultdict(list)
    for citation in citations:
        evidence = citation.evidence
        turn = turn_of(citation.page, evidence.value_span or evidence.span)
        grouped[PageView(evidence.document, evidence.page, turn)].append(citation)
    return grouped


def turn_of(page: Page, span: Span | None = None) -> int:
    """Returns the quarter turns that make the print at `span` level.

    For a stamp up the margin they are not the page's.
    """
    words, own = page.words_in(span) if span else (), round(page.angle / 90) % 4
    turn = Counter(word.turn for word in words).most_common(1)[0][0] if words else own
    return turn if turn == own or any(word.turn for word in page.words) else own


def size_of(page: Page, turn: int, pixels: int) -> tuple[int, int]:
    """Returns the width and height of the turned page in about `pixels` pixels.

    It goes by area, since a fixed long side would leave a till roll too narrow to read.
    """
    aspect = (page.aspect or 1) ** (-1 if turn % 2 else 1)
    width, height = math.sqrt(pixels * aspect), math.sqrt(pixels / aspect)
    scale = min(LONGEST_SIDE / max(width, height), 1)
    return max(round(width * scale), 1), max(round(height * scale), 1)


def resolutions(views: Mapping[PageView, Sequence[Citation]]) -> dict[PageView, int]:
    """Returns each page's pixels: the fewer the more pages there are, but enough for its smallest cited print."""
    share, found = max(ALL_PAGES // max(len(views), 1), COARSEST), {}
    for view, citations in views.items():
        placed = [one for one in citations if one.evidence.boxes and share < FINEST]
        size = size_of(placed[0].page, view.turn, FINEST) if placed else (0, 0)
        lines = (line_height(one.evidence, one.page, view.turn, size) for one in placed)
        found[view] = min(max(share, round(FINEST * (LEGIBLE / min(lines, default=math.inf)) ** 2)), FINEST)
    return found


def picture_of(document: Document, view: PageView, pixels: int, page_image: PageImage) -> Image.Image | None:
    """Draws the page in about `pixels` pixels. Returns None for a text, or for a page that cannot be drawn."""
    page = document.page(view.page)
    if page.aspect is None:
        return None
    try:
        image = page_image(document.file, view.page, max(size_of(page, view.turn, pixels)))
    except CiteboxError:
        log.warning(UNDRAWN, view.page, document.id[:12])
        return None
    return turned(image, view.turn)


def turned(image: Image.Image, turn: int) -> Image.Image:
    """Returns the image in RGB and `turn` quarters anticlockwise, without a needless copy."""
    image = image if image.mode == "RGB" else image.convert("RGB")
    return image.rotate(90 * turn, expand=True) if turn else image


def encoded(image: Image.Image, kind: str, **options: int) -> bytes:
    """Encodes `image` in the format `kind`, with Pillow's `options` for it."""
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def data_url(image: Image.Image, kind: str, **options: int) -> str:
    """Encodes `image` as a data URL, in the format `kind` and with Pillow's `options` for it."""
    return f"data:image/{kind};base64,{base64.b64encode(encoded(image, kind, **options)).decode()}"
