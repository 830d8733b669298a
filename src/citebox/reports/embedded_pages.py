"""The cited pages as the HTML report holds them: whole, as sharp strips on a small picture, or by their addresses."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageOps, ImageStat

from citebox.model.document import Document
from citebox.reports.citations import Citation
from citebox.reports.crops import Crop, crop_of
from citebox.reports.passages import PageSegment, page_segments
from citebox.reports.pictures import FINEST, MANY_PAGES, PageImage, PageView, data_url, picture_of, resolutions, size_of
from citebox.reports.size_budget import MAILABLE, SizeBudget
from citebox.reports.strips import PageDrawer, drawer_for, merged

PageAddress = Callable[[PageView], str]
"""Gives the URL from which a browser can load a page, turned."""
Views = Mapping[PageView, list[Citation]]

ALL_STRIPS = 50_000_000
"""The pixels that all strips share. They show more than the cited lines as far as that goes."""
_MARKUP_A_CITATION, _OVERVIEW_BYTES = 2_600, 10_000


class Quality(NamedTuple):
    """The most pixels to a line of the cited print, and WebP's quality.

    Without that the picture is in four greys, which keeps print sharp in a third of the bytes.
    """

    line: float
    webp: int | None


QUALITIES = (Quality(math.inf, 50), Quality(18, 35), Quality(18, None), Quality(14, None))


class Strip(NamedTuple):
    """Rows of a page's picture, right across it."""

    anchor: str
    top: int
    height: int
    url: str = ""


@dataclass(frozen=True)
class EmbeddedPage:
    """A page as the HTML report holds it: a picture, or failing that its text."""

    anchor: str
    document: Document
    view: PageView
    citations: tuple[Citation, ...]
    size: tuple[int, int]
    """In the units of its crops and strips."""
    crops: dict[int, Crop] = field(default_factory=dict)
    """By the citations' numbers."""
    url: str | None = None
    strips: tuple[Strip, ...] = ()
    """If there are any, only they can be read."""
    text: tuple[PageSegment, ...] = ()

    def strip_of(self, crop: Crop) -> Strip:
        """The picture that holds a crop: one of the strips, or else the whole page."""
        holding = (strip for strip in reversed(self.strips) if strip.top <= crop.window.y0)
        return next(holding, Strip(self.anchor, 0, self.size[1]))

    @property
    def area(self) -> int:
        """Of all that can be read."""
        return self.size[0] * (sum(strip.height for strip in self.strips) or self.size[1])


def linked_pages(documents: Iterable[Document], views: Views, address: PageAddress) -> list[EmbeddedPage]:
    """Returns the pages with the addresses of their pictures, and draws none."""
    pages = _planned(documents, views, dict.fromkeys(views, FINEST))
    return [replace(page, url=address(page.view)) if _has_picture(page) else _as_text(page) for page in pages]


def embedded_pages(documents: Iterable[Document], views: Views, page_image: PageImage) -> list[EmbeddedPage]:
    """Draws each page once. Of very many, only strips around the citations are kept sharp."""
    pixels = resolutions(views)
    pages = list(_planned(documents, views, pixels))
    pictured = sum(map(_has_picture, pages))
    if pictured > MANY_PAGES:
        pages = [replace(page, strips=tuple(_strips(page, ALL_STRIPS / pictured))) for page in pages]
    others = sum(_MARKUP_A_CITATION * len(page.citations) + _OVERVIEW_BYTES * bool(page.strips) for page in pages)
    budget = SizeBudget(MAILABLE - others, sum(page.area for page in pages if _has_picture(page)), QUALITIES)
    drawer = drawer_for(page_image)
    drawn = (_drawn(page, pixels[page.view], drawer, budget) for page in pages)
    return [page for page in drawn if page.url or page.citations]


def _planned(documents: Iterable[Document], views: Views, pixels: Mapping[PageView, int]) -> Iterator[EmbeddedPage]:
    """Yields the pages with their crops, before any is drawn."""
    by_id = {document.id: document for document in documents}
    for number, (view, citations) in enumerate(views.items(), 1):
        page = by_id[view.document].page(view.page)
        size = size_of(page, view.turn, pixels[view])
        crops = {one.number: crop_of(one.evidence, page, view.turn, size) for one in citations if one.evidence.boxes}
        yield EmbeddedPage(f"page-{number}", by_id[view.document], view, tuple(citations), size, crops)


def _strips(page: EmbeddedPage, pixels: float) -> Iterator[Strip]:
    """Yields strips that hold the page's crops, each made taller alike until together they have `pixels`."""
    width, height = page.size
    needed = merged((crop.window.y0, crop.window.y1) for crop in page.crops.values())
    spare = max(pixels / width - sum(bottom - top for top, bottom in needed), 0) / max(2 * len(needed), 1)
    for number, (top, bottom) in enumerate(merged((top - spare, bottom + spare) for top, bottom in needed), 1):
        top, bottom = max(math.floor(top), 0), min(math.ceil(bottom), height)
        yield Strip(f"{page.anchor}-strip-{number}", top, bottom - top)


def _drawn(page: EmbeddedPage, pixels: int, drawer: PageDrawer, budget: SizeBudget[Quality]) -> EmbeddedPage:
    """Returns the page with its pictures as data URLs, or else with its text."""

    def url_of(strip: Strip, picture: Image.Image) -> str:
        scale = picture.height / page.size[1]
        top = min(round(strip.top * scale), picture.height - 1)
        rows = picture.crop((0, top, picture.width, max(round((strip.top + strip.height) * scale), top + 1)))
        line = min((crop.line for crop in page.crops.values() if page.strip_of(crop) == strip), default=0) * scale
        return budget.spend(page.size[0] * strip.height, partial(_encoded, rows, line, bool(page.strips)))

    if not page.strips:
        whole = picture_of(page.document, page.view, pixels, drawer)
        return replace(page, url=url_of(Strip(page.anchor, 0, page.size[1]), whole)) if whole else _as_text(page)
    drawn = drawer.strips(page.document, page.view, page.size, [(one.top, one.top + one.height) for one in page.strips])
    if drawn is None:
        return _as_text(page)
    strips = tuple(strip._replace(url=url_of(strip, drawn.picture)) for strip in page.strips)
    return replace(page, url=data_url(drawn.overview, "webp", quality=10, method=0), strips=strips)


def _encoded(picture: Image.Image, line: float, is_strip: bool, quality: Quality) -> str:
    """Returns the data URL of a picture whose smallest cited print is `line` pixels high."""
    if line > 1.1 * quality.line:
        size = [math.ceil(side * quality.line / line) for side in picture.size]
        picture = picture.resize((size[0], size[1]), Image.Resampling.LANCZOS)
    if quality.webp is not None:
        return data_url(picture, "webp", quality=quality.webp, method=0 if is_strip else 2)  # 0 is the fastest
    grey = picture.convert("L")
    levels = ImageStat.Stat(grey)
    is_negative = levels.median[0] < sum(levels.extrema[0]) / 2  # as a photostat is
    grey = ImageOps.autocontrast(grey, cutoff=(30, 0.1) if is_negative else (0.1, 30))  # the paper's grain goes
    return data_url(grey.point(lambda level: round(level / 85) * 85), "webp", lossless=True, quality=20, method=1)


def _has_picture(page: EmbeddedPage) -> bool:
    return page.document.page(page.view.page).aspect is not None


def _as_text(page: EmbeddedPage) -> EmbeddedPage:
    text = page_segments(page.document.page(page.view.page).text, (one.evidence for one in page.citations))
    return replace(page, crops={}, strips=(), text=tuple(text))
