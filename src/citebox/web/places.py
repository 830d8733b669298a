"""Evidence as the review screen draws it."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

from citebox.model.case import CaseDocument
from citebox.model.cell import Cell, Evidence
from citebox.model.document import Page
from citebox.model.geometry import Box, Span, hull
from citebox.reports.crops import WIDEST, Crop, crop_of
from citebox.reports.passages import PassagePiece, passage
from citebox.reports.pictures import turn_of
from citebox.review import service
from citebox.web.urls import document_url

_HEIGHT = 2000
"""Of a page in the units of a crop's window. `page_image.js` draws in the same."""
_WIDE, _NARROW = 36, 19
"""The widths, in heights of a line, at which print is easily read across the item's column and across half of it."""
_TALLEST_QUOTE = 30
"""In heights of a line."""
_SUPPORT = {
    "judged": "judged from these words",
    "context": "where to look",
    "seen": "read in the picture by a model",
    "read": "read by a person",
    "mended": "mended from these words",
}


@dataclass(frozen=True)
class PagePlace:
    """A page to open, and what to mark on it."""

    url: str
    document: str
    page: int
    aspect: float | None
    turn: int
    where: str
    quote: str = ""
    span: Span | None = None
    value_span: Span | None = None
    boxes: Sequence[Box] = ()
    value_boxes: Sequence[Box] = ()
    window: Box | None = None
    """The crop, on the page once it is turned upright."""
    lines_wide: float = 0
    passage: Sequence[PassagePiece] = ()


class Places:
    """Makes one case's places, and loads each of its pages once."""

    def __init__(self, reviews: service.ReviewService, case_id: int, documents: Sequence[CaseDocument]) -> None:
        self._review_service, self._case_id = reviews, case_id
        self._documents = {document.id: document for document in documents}
        self._pages: dict[tuple[str, int], Page] = {}
        self._crops = True

    def uncropped(self) -> "Places":
        """A maker of places with marks but no crop or passage, which cost too much for each cell of a table."""
        plain = copy(self)
        plain._crops = False
        return plain

    def whole(self, document: str, number: int) -> PagePlace:
        """A page with nothing marked on it."""
        page = self._page(document, number)
        return PagePlace(
            self._url(document, number), document, number, page.aspect, turn_of(page), self._where(document, page)
        )

    def can_show(self, document: str, number: int) -> bool:
        """Whether a page has a picture or any text. That of a damaged or locked file has neither."""
        page = self._page(document, number)
        return bool(page.aspect or page.text.strip())

    def of(self, evidence: Evidence, widest: int = _WIDE) -> PagePlace:
        """The place of one piece of evidence, with a crop that is at most `widest` line heights wide.

        Across the whole column, a quote of several lines is shown whole, since any of its words may decide.
        """
        page = self._page(evidence.document, evidence.page)
        turn, crop = turn_of(page, evidence.value_span or evidence.span), None
        if self._crops and page.aspect and evidence.boxes:
            width = max(round(_HEIGHT * page.aspect), 1)
            crop = crop_of(evidence, page, turn, (_HEIGHT, width) if turn % 2 else (width, _HEIGHT))
            crop = _with_whole_quote(crop) if widest == _WIDE and _is_paragraph(crop) else _narrowed(crop, widest)
        return PagePlace(
            url=self._url(evidence.document, evidence.page),
            document=evidence.document,
            page=evidence.page,
            aspect=page.aspect,
            turn=turn,
            where=" · ".join(
                filter(None, (self._where(evidence.document, page), evidence.cell, _SUPPORT.get(evidence.support)))
            ),
            quote=evidence.quote,
            span=evidence.span,
            value_span=evidence.value_span,
            boxes=evidence.boxes,
            value_boxes=evidence.value_boxes,
            window=crop.window if crop else None,
            lines_wide=round(crop.lines_wide, 1) if crop else 0,
            passage=() if crop or not self._crops else passage(page.text, evidence, 3 * widest),
        )

    def small(self, evidence: Sequence[Evidence]) -> PagePlace | None:
        """The place of the first piece of evidence, cropped for half the column."""
        return self.of(evidence[0], _NARROW) if evidence else None

    def together(self, evidence: Sequence[Evidence]) -> PagePlace | None:
        """One place with the marks of all that share the first one's page, as the lines within a drawn box do."""
        if not evidence:
            return None
        own = [one for one in evidence if (one.document, one.page) == (evidence[0].document, evidence[0].page)]
        return self.of(_as_one(own))

    def _page(self, document: str, number: int) -> Page:
        if (document, number) not in self._pages:
            self._pages[document, number] = service.page(self._review_service, self._case_id, document, number)
        return self._pages[document, number]

    def _url(self, document: str, number: int) -> str:
        return f"{document_url(self._case_id, document)}/pages/{number}"

    def _where(self, document: str, page: Page) -> str:
        listed = self._documents[document]
        return f"{shown_name(listed)}, page {page.number}" if listed.pages > 1 else shown_name(listed)


def whole_evidence(cell: Cell) -> list[Evidence]:
    """A cell's evidence, in which the lines of a text that wraps in its column are one place.

    Each such line is cited by itself, and the first alone would show less than the reviewer is asked to confirm.
    """
    pieces: list[Evidence] = []
    left = cell.value if isinstance(cell.value, str) else ""
    for one in cell.evidence:
        first = cell.evidence[0]
        if not (one.value_span and one.value_boxes and (one.document, one.page) == (first.document, first.page)):
            break
        stated = one.quote[one.value_span.start - one.span.start : one.value_span.end - one.span.start]
        _, is_part, left = left.partition(" ".join(stated.split()).rstrip("-") or stated)
        if not is_part:
            break
        pieces.append(one)
    return [_as_one(pieces), *cell.evidence[len(pieces) :]] if pieces else [*cell.evidence]


def _as_one(evidence: Sequence[Evidence]) -> Evidence:
    """The first of several places on one page, with the boxes of them all."""
    marks = {key: tuple(box for one in evidence for box in getattr(one, key)) for key in ("boxes", "value_boxes")}
    return evidence[0].model_copy(update=marks)


def shown_name(document: CaseDocument) -> str:
    """A document's name on the review screen. One that has left the case says so, as its successor may share it."""
    return f"{document.name} (removed)" if document.replaced else document.name


def _is_paragraph(crop: Crop) -> bool:
    """Whether the quote has several lines, and can be read when it is shown whole."""
    quote = hull(crop.quote)
    return 2 * crop.line < quote.height <= _TALLEST_QUOTE * crop.line and quote.width <= WIDEST * crop.line


def _with_whole_quote(crop: Crop) -> Crop:
    """The crop, grown to hold its quote and a margin."""
    quote = hull(crop.quote).grown(crop.line / 2, crop.line / 2)
    return replace(crop, window=hull((crop.window, quote.clipped(Box(0, 0, *crop.size)))))


def _narrowed(crop: Crop, widest: int) -> Crop:
    """The crop cut down around the quote, or failing that around the value, which is never cut."""
    window, value = crop.window, hull(crop.value or crop.quote)
    width = max(widest * crop.line, value.width + 2 * crop.line)
    if width >= window.width:
        return crop
    margin = min(5 * crop.line, (width - value.width) / 2)
    quote = hull(crop.quote + crop.value)
    start = min(max((quote.x0 + quote.x1 - width) / 2, value.x1 + margin - width), value.x0 - margin)
    start = min(max(start, window.x0), window.x1 - width)
    return replace(crop, window=Box(start, window.y0, start + width, window.y1))
