"""Turns HTML into PDF, in a child process. It lies outside `reports` so that the child need not load that."""

import contextlib
import gc
import io
import warnings
from collections.abc import Mapping
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from citebox.errors import UnavailableError
from citebox.messages import operator_step

Rectangle = tuple[float, float, float, float]
"""Left, top, right and bottom."""
SCHEME = "picture:"


class Spot(NamedTuple):
    """A place within a picture, in shares of its size, that has an anchor and links to another."""

    anchor: str
    target: str
    box: Rectangle


class Picture(NamedTuple):
    """A JPEG that a page shows as `<img id="NAME" src="picture:NAME">`. A data URL takes far longer to parse."""

    jpeg: bytes
    spots: tuple[Spot, ...] = ()


class Seam(NamedTuple):
    """The ids around a block at which the next piece of a document might begin."""

    previous: str | None
    lineage: tuple[str, ...]


class Navigation(NamedTuple):
    """A page's links, anchors and bookmarks, in CSS pixels from its top left."""

    links: list[tuple[str, Rectangle]]
    anchors: dict[str, Rectangle]
    bookmarks: list[tuple[int, str, tuple[float, float], str]]
    """The level, the label, the place, and "open" or "closed"."""


class LaidOut(NamedTuple):
    """A piece of a document: its pages, and apart from them their navigation, which may lead to other pieces."""

    pdf: bytes
    pages: list[Navigation]
    resume: str | None
    """The id of the first block that was left out, if any was."""


def typeset(html: str, pictures: Mapping[str, Picture] = {}) -> bytes:
    """The PDF of a page. Nothing is fetched but `pictures` and `data:` URLs."""
    pdf: bytes = _render(html, pictures).write_pdf()
    return pdf


def typeset_piece(html: str, pictures: Mapping[str, Picture], seams: Mapping[str, Seam]) -> LaidOut:
    """Lays out a piece of a document, without its last page if the next piece can fill that from one of `seams`."""
    gc.collect()  # the last piece's boxes
    document = _render(html, pictures)
    count, resume = _last_seam([set(page.anchors) for page in document.pages], seams)
    pages, navigation = document.pages[:count], []
    for page in pages:
        links = [(target, box) for kind, target, box, _ in page.links if kind == "internal"]
        navigation.append(Navigation(links, page.anchors, page.bookmarks))
        page.links, page.anchors, page.bookmarks = [], {}, []
    return LaidOut(document.copy(pages).write_pdf(), navigation, resume)


def _last_seam(anchors: list[set[str]], seams: Mapping[str, Seam]) -> tuple[int, str | None]:
    """Returns the index of the last page that begins with a block, and that block's id; or else the page count.

    All blocks from that one on must lie on the pages that are dropped, which those beside a float or a column do not.
    """
    names = list(seams)
    for index in range(len(anchors) - 1, (len(anchors) - 1) // 2, -1):
        kept, dropped = (set[str]().union(*pages) & seams.keys() for pages in (anchors[:index], anchors[index:]))
        first = next((name for name in names if name in dropped and name not in kept), None)
        if first is None or first not in anchors[index] or not kept.isdisjoint(names[names.index(first) :]):
            continue
        if seams[first].previous in kept and kept & dropped <= set(seams[first].lineage):
            return index, first
    return len(anchors), None


def _render(html: str, pictures: Mapping[str, Picture]) -> Any:  # noqa: ANN401
    """Returns WeasyPrint's document, with the anchors and links of the pictures' spots."""
    weasyprint = load_weasyprint()

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: object = None) -> object:
            if not url.startswith(SCHEME):
                return super().fetch(url, headers)
            return weasyprint.urls.URLFetcherResponse(url, pictures[url.removeprefix(SCHEME)].jpeg)

    document = weasyprint.HTML(string=html, url_fetcher=Fetcher(allowed_protocols={"data"})).render()
    for page in document.pages:
        for name in [name for name in page.anchors if name in pictures]:
            left, top, right, bottom = page.anchors.pop(name)
            for anchor, target, (x0, y0, x1, y1) in pictures[name].spots:
                width, height = right - left, bottom - top
                box = (left + x0 * width, top + y0 * height, left + x1 * width, top + y1 * height)
                page.anchors[anchor] = (left, box[1] - (box[3] - box[1]), right, box[3])  # a line above shows too
                page.links.append(("internal", target, box, SimpleNamespace()))
    return document


def load_weasyprint() -> ModuleType:
    """Imports WeasyPrint, which is slow, and which prints to standard output when Pango is missing."""
    try:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            import weasyprint
    except OSError as error:
        raise UnavailableError(
            "The PDF report needs the Pango library, which is not installed. "
            + operator_step("Run `citebox doctor` for the command that installs it.")
        ) from error
    from PIL import ImageFile

    # WeasyPrint turns this on, and the same child may later be asked whether a scan is cut off.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    module: ModuleType = weasyprint
    return module
