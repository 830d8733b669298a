"""Pictures of pages, turned so that the cited words can be read, at a size that can be mailed."""

import base64
import io
import logging
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PIL import Image

from citebox.errors import CiteboxError
from citebox.model.document import Document, File, Page
from citebox.model.geometry import Span
from citebox.reports.citations import Citation

log = logging.getLogger(__name__)

PageImage = Callable[[File, int, int], Image.Image]
"""Draws a file's page, given its number and the most pixels wanted on its long side."""

LONGEST_SIDE = 8_000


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
    words = page.words_in(span) if span else ()
    if words and any(word.turn for word in page.words):
        return Counter(word.turn for word in words).most_common(1)[0][0]
    return round(page.angle / 90) % 4


def picture_of(document: Document, view: PageView, pixels: int, page_image: PageImage) -> Image.Image | None:
    """Draws the page in about `pixels` pixels. Returns None for a text, or for a page that cannot be drawn."""
    aspect = document.page(view.page).aspect
    if aspect is None:
        return None
    # By area, since a fixed long side would leave a till roll too narrow to read.
    long_side = min(round(math.sqrt(pixels * max(aspect, 1 / aspect))), LONGEST_SIDE)
    try:
        image = page_image(document.file, view.page, long_side)
    except CiteboxError:
        log.warning("Page %d of %s could not be drawn for the report.", view.page, document.id[:12])
        return None
    return image.convert("RGB").rotate(90 * view.turn, expand=True)


def data_url(image: Image.Image, kind: str, **options: int) -> str:
    """Encodes `image` as a data URL, in the format `kind` and with Pillow's `options` for it."""
    encoded = io.BytesIO()
    image.save(encoded, kind, **options)
    return f"data:image/{kind};base64,{base64.b64encode(encoded.getvalue()).decode()}"
