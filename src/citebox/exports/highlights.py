"""A case's documents as one PDF, with a highlight on each citation."""

import io
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

from PIL import Image

from citebox import children, ocr
from citebox.config import Settings
from citebox.errors import FileError
from citebox.exports.annotating import Colour, Mark, annotated, bound
from citebox.exports.text_pages import typeset
from citebox.model.case import Dossier
from citebox.model.document import Document, Page
from citebox.model.geometry import Span
from citebox.reports.findings import Citation
from citebox.reports.pictures import LONGEST_SIDE, turn_of
from citebox.reports.report import UNPRINTABLE, report_of
from citebox.reports.wording import Wording

_FOUND: Colour = (1.0, 0.93, 0.45)
_DOUBTED: Colour = (1.0, 0.76, 0.5)
_DECIDED: Colour = (0.7, 0.93, 0.7)
_PAPER, _DPI = 612 * 792, 300
"""An image becomes a page of a letter's area, in points, whatever resolution it claims."""
_REDRAWN = "This PDF could not be rewritten, so these are pictures of its pages."

_Result = TypeVar("_Result")


def highlighted_pdf(dossier: Dossier, settings: Settings) -> bytes:
    """Computed cells get no highlight of their own, since their places are those of their inputs."""
    report = report_of(dossier)
    cited = [citation for citation in report.citations if citation.role != "alternative"]
    marking = _Marking(report.wording, children.Allowance.for_report(settings))
    documents = list({document.id: document for document in dossier.documents}.values())
    try:
        pdfs = [marking.pdf(one, [each for each in cited if each.document.id == one.id]) for one in documents]
        return marking.apart(bound, pdfs, [_printable(one.name) for one in documents]) if pdfs[1:] else pdfs[0]
    except children.StoppedError as error:
        raise FileError(
            f'The highlighted PDF of "{dossier.case.case}" cannot be made: it {error}. Use the report instead.'
        ) from None


class _Marking:
    def __init__(self, wording: Wording, allowed: children.Allowance) -> None:
        self._wording, self._allowed = wording, allowed

    def apart(self, function: Callable[..., _Result], *arguments: object) -> _Result:
        return children.apart(self._allowed, function, *arguments)

    def pdf(self, document: Document, cited: Sequence[Citation]) -> bytes:
        if document.file.kind not in ("pdf", "image"):
            return self._typeset(document, cited)
        marks = [self._mark(one) for one in cited if one.evidence.boxes]
        notes = [(page.number, self._unread(page)) for page in document.pages if page.unread]
        notes += [(one.evidence.page, self._note(one)) for one in cited if not one.evidence.boxes]
        if document.file.kind == "pdf":
            try:
                return self.apart(annotated, [document.file.data], len(document.pages), marks, _by_page(notes))
            except children.StoppedError:
                notes.append((1, _REDRAWN))
        pictures = []
        for page in document.pages:
            try:
                pictures.append(_as_pdf(ocr.page_image(document.file, page.number, _long_side(page.aspect or 1))))
            except FileError as error:
                pictures.append(_as_pdf(Image.new("L", (85, 110), "white")))
                notes.append((page.number, str(error)))
        return self.apart(annotated, pictures, len(pictures), marks, _by_page(notes))

    def _typeset(self, document: Document, cited: Sequence[Citation]) -> bytes:
        texts = [page.text or self._unread(page) for page in document.pages]
        starts = [0, *accumulate(len(text) + 1 for text in texts)]

        def spans(citation: Citation) -> list[Span]:
            start, place = starts[citation.evidence.page - 1], citation.evidence
            return [Span(start + one.start, start + one.end) for one in (place.span, place.value_span or Span(0, 0))]

        set_ = self.apart(typeset, "\n".join(texts), document.name, {span for one in cited for span in spans(one)})
        marks, notes = [], [(1, self._unread(page)) for page in document.pages if page.unread and page.text]
        for citation in cited:
            quote, value = (set_.boxes[span] for span in spans(citation))
            mark = self._mark(citation)
            marks += [mark._replace(page=at, quote=boxes, value=value.get(at, ())) for at, boxes in quote.items()]
            if not quote:
                notes.append((1, mark.note))
        return self.apart(annotated, [set_.pdf], set_.pages, marks, _by_page(notes))

    def _mark(self, citation: Citation) -> Mark:
        place = citation.evidence
        colour = _DOUBTED if citation.doubts is not None else _DECIDED if citation.review else _FOUND
        turn = turn_of(citation.page, place.value_span or place.span)
        return Mark(place.page, place.boxes, place.value_boxes, turn, self._note(citation), colour)

    def _note(self, citation: Citation) -> str:
        """The field and its value, and then how far that can be relied on."""
        say, review = self._wording.say, citation.review
        value = citation.value or say("said.unsupported" if citation.role == "rejected" else "said.found")
        lines = [f"{citation.label}: {value}" + (f" ({say('role.rival')})" if citation.role == "rival" else "")]
        if citation.verdict != "stated":
            lines.append(say(f"verdict.{citation.verdict}"))
        if citation.doubts is not None:
            lines.append(" ".join([f"{say('review')}.", *self._wording.reasons(citation.doubts)]))
        elif review:
            lines.append(say(f"decided.by.{review.verdict}", who=review.who, when=self._wording.moment(review.when)))
        else:
            lines.append(f"{say('standing.machine')}.")
        return _printable("\n".join(lines))

    def _unread(self, page: Page) -> str:
        return f"{self._wording.say('coverage.unread')}. {page.unread}" if page.unread else ""


def _long_side(aspect: float) -> int:
    return min(round(math.sqrt(_PAPER * max(aspect, 1 / aspect)) * _DPI / 72), LONGEST_SIDE)


def _as_pdf(picture: Image.Image) -> bytes:
    resolution = 72 * math.sqrt(picture.width * picture.height / _PAPER)
    picture.save(data := io.BytesIO(), "PDF", resolution=resolution, quality=85)
    return data.getvalue()


def _by_page(notes: Iterable[tuple[int, str]]) -> dict[int, str]:
    texts = defaultdict(list)
    for number, text in notes:
        texts[number].append(_printable(text))
    return {number: "\n\n".join(some) for number, some in texts.items()}


def _printable(text: str) -> str:
    return UNPRINTABLE.sub("\ufffd", text)
