"""Exports a case's documents as one PDF, with a highlight on each citation."""

import io
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate

from PIL import Image
from pypdf import PdfWriter

from citebox import ocr
from citebox.config import Settings
from citebox.errors import FileError
from citebox.model.case import Dossier
from citebox.model.document import Document, Page
from citebox.model.geometry import Span
from citebox.ocr.formats import paged_format
from citebox.reports.citations import Citation
from citebox.reports.environment import printable
from citebox.reports.exports.annotations import Annotation, Colour, annotate
from citebox.reports.exports.page_copies import Size, add_copy, pdf_page_sizes
from citebox.reports.exports.text_pages import typeset
from citebox.reports.pictures import LONGEST_SIDE, turn_of
from citebox.reports.report import report_of
from citebox.reports.translations import Translation
from citebox.system import processes

_FOUND: Colour = (1.0, 0.93, 0.45)
_DOUBTED: Colour = (1.0, 0.76, 0.5)
_DECIDED: Colour = (0.7, 0.93, 0.7)
_PAPER = 612 * 792
"""An image becomes a page of a letter's area, in points, whatever resolution it claims."""
_PRINT_DPI, _SCAN_DPI = 200, 300


def highlighted_pdf(dossier: Dossier, settings: Settings) -> bytes:
    """Returns the case's documents as one PDF with its citations highlighted.

    Computed cells get no highlight of their own, since their places are those of their inputs.
    """
    report = report_of(dossier)
    cited = [citation for citation in report.citations if citation.role != "alternative"]
    removed = {
        one.id: report.translation.translate("coverage.replaced") for one in dossier.case.documents if one.replaced
    }
    highlighter = _Highlighter(report.translation, processes.CallLimits.for_report(settings), removed)
    documents = list({document.id: document for document in dossier.documents}.values())
    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    try:
        for document in documents:
            before = len(writer.pages)
            highlighter.add(writer, document, [one for one in cited if one.document.id == document.id])
            if documents[1:] and len(writer.pages) > before:
                title = f"{document.name}: {removed[document.id]}" if document.id in removed else document.name
                writer.add_outline_item(title=printable(title), page_number=before)
    except processes.StoppedError as error:
        raise FileError(
            f'The highlighted PDF of "{dossier.case.case}" cannot be made: it {error}. Use the report instead.'
        ) from None
    writer.write(data := io.BytesIO())
    return data.getvalue()


class _Highlighter:
    def __init__(self, translation: Translation, allowed: processes.CallLimits, removed: Mapping[str, str]) -> None:
        """`removed` has the notice for each document that has left the case, by its id."""
        self._wording, self._allowed, self._removed = translation, allowed, removed

    def add(self, writer: PdfWriter, document: Document, cited: Sequence[Citation]) -> None:
        """Appends the document's pages, with their marks."""
        if not paged_format(document.file.kind):
            self._add_text(writer, document, cited)
            return
        before, marks = len(writer.pages), [self._mark(one) for one in cited if one.evidence.boxes]
        notes = [(page.number, self._unread(page)) for page in document.pages if page.unread]
        notes += [(one.evidence.page, self._note(one)) for one in cited if not one.evidence.boxes]
        notes += self._removal_notes(document, len(document.pages))
        sizes = self._sizes(document)
        for page in document.pages:
            size = sizes.get(page.number)
            try:
                picture = ocr.page_image(document.file, page.number, _long_side(page, size))
            except FileError as error:
                picture = Image.new("L", (85, 110), "white")
                notes.append((page.number, str(error)))
            add_copy(writer, size or _paper(picture.width / picture.height), picture, page)
        annotate(writer, before, marks, _by_page(notes))

    def _sizes(self, document: Document) -> dict[int, Size]:
        """Returns the size of each page that states one, by its number."""
        if document.file.kind != "pdf":
            return {}
        try:
            sizes = processes.call_in_child(self._allowed, pdf_page_sizes, document.file.data)
        except processes.StoppedError:  # the pages that can be drawn are still given, as an image's are
            return {}
        return {number: size for number, size in enumerate(sizes, 1) if min(size) > 0}

    def _add_text(self, writer: PdfWriter, document: Document, cited: Sequence[Citation]) -> None:
        """Typesets a document that has no page images, and appends those pages with their marks."""
        texts = [page.text or self._unread(page) for page in document.pages]
        starts = [0, *accumulate(len(text) + 1 for text in texts)]

        def spans(citation: Citation) -> list[Span]:
            start, place = starts[citation.evidence.page - 1], citation.evidence
            return [Span(start + one.start, start + one.end) for one in (place.span, place.value_span or Span(0, 0))]

        wanted = {span for one in cited for span in spans(one)}
        typeset_text = processes.call_in_child(self._allowed, typeset, "\n".join(texts), document.name, wanted)
        marks, notes = [], [(1, self._unread(page)) for page in document.pages if page.unread and page.text]
        for citation in cited:
            quote, value = (typeset_text.boxes[span] for span in spans(citation))
            mark = self._mark(citation)
            marks += [mark._replace(page=at, quote=boxes, value=value.get(at, ())) for at, boxes in quote.items()]
            if not quote:
                notes.append((1, mark.note))
        before = len(writer.pages)
        writer.append(io.BytesIO(typeset_text.pdf))
        notes += self._removal_notes(document, len(writer.pages) - before)
        annotate(writer, before, marks, _by_page(notes))

    def _removal_notes(self, document: Document, pages: int) -> list[tuple[int, str]]:
        notice = self._removed.get(document.id)
        return [(number, notice) for number in range(1, pages + 1)] if notice else []

    def _mark(self, citation: Citation) -> Annotation:
        place = citation.evidence
        colour = _DOUBTED if citation.doubts is not None else _DECIDED if citation.review else _FOUND
        turn = turn_of(citation.page, place.value_span or place.span)
        return Annotation(place.page, place.boxes, place.value_boxes, turn, self._note(citation), colour)

    def _note(self, citation: Citation) -> str:
        """Writes a highlight's note: the field and its value, and then how far that can be relied on."""
        translate, review = self._wording.translate, citation.review
        value = citation.value or translate("said.unsupported" if citation.role == "rejected" else "said.found")
        lines = [f"{citation.label}: {value}" + (f" ({translate('role.rival')})" if citation.role == "rival" else "")]
        if citation.verdict != "stated":
            lines.append(translate(f"verdict.{citation.verdict}"))
        if citation.doubts is not None:
            lines.append(" ".join([f"{translate('review')}.", *self._wording.reasons(citation.doubts)]))
        elif review:
            for verdict, stamp in ((review.verdict, review), ("confirmed", review.confirmed)):
                if stamp:
                    lines.append(
                        translate(f"decided.by.{verdict}", who=stamp.who, when=self._wording.moment(stamp.when))
                    )
            if review.at_once:
                lines.append(translate("decided.at_once"))
        else:
            lines.append(f"{translate('standing.machine')}.")
        return printable("\n".join(lines))

    def _unread(self, page: Page) -> str:
        return f"{self._wording.translate('coverage.unread')}. {page.unread}" if page.unread else ""


def _paper(aspect: float) -> Size:
    """Returns the size of a page that has a letter's area and this ratio of width to height."""
    return math.sqrt(_PAPER * aspect), math.sqrt(_PAPER / aspect)


def _long_side(page: Page, size: Size | None) -> int:
    """Returns the pixels on a page's long side.

    A small page gets as many as a letter, and a large one up to twice that.
    """
    letter = max(_paper(page.aspect or 1))
    points = min(max((letter, *(size or ()))), 2 * letter)
    return min(round(points * (_PRINT_DPI if page.source == "text" else _SCAN_DPI) / 72), LONGEST_SIDE)


def _by_page(notes: Iterable[tuple[int, str]]) -> dict[int, str]:
    texts = defaultdict(list)
    for number, text in notes:
        texts[number].append(printable(text))
    return {number: "\n\n".join(some) for number, some in texts.items()}
