"""The PDF report's evidence, by document and page. Citations that share a place share one crop or passage."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from citebox.model.geometry import Span
from citebox.reports.citations import Citation
from citebox.reports.numbered_crops import QUALITIES, numbered_picture, shared_crops
from citebox.reports.overview import ranges
from citebox.reports.passages import PassagePiece, marked, passage_span
from citebox.reports.pictures import MANY_PAGES, PageImage, PageView, by_view, picture_of, size_of
from citebox.reports.report import Report
from citebox.reports.size_budget import MAILABLE, SizeBudget
from citebox.reports.strips import drawer_for, merged
from citebox.system.typesetter import Picture

MANY = 100
"""Above this many citations, crops are coarser."""
CONTEXT, LONGEST_QUOTE, LONGEST_PASSAGE = 80, 400, 1_200
"""In characters."""
TABLE_ROWS, TABLE_CELLS = 3, 9
"""Where this much of a table shares a place, its cells are only numbered there. A list would repeat the table."""
_BYTES_A_CITATION = 1_000
"""About what the text, the links and the anchors of one take in the file."""
_MOST_RANGES = 40


@dataclass(frozen=True)
class Exhibit:
    """A place in a document, with the citations that it shows."""

    citations: tuple[Citation, ...]
    picture: Picture | None = None
    lines_wide: float = 0.0
    """The picture's width, in heights of a line of its print."""
    passage: tuple[tuple[PassagePiece, list[Citation]], ...] = ()
    """Failing a picture, the pieces of its text, each with the citations whose numbers follow it."""

    @property
    def anchor(self) -> str:
        return f"page-{self.citations[0].number}"

    @cached_property
    def unlisted(self) -> list[Citation]:
        """The citations that have no line of their own, and whose anchors lie in the picture or the passage."""
        tables: dict[str, list[tuple[str, Citation]]] = defaultdict(list)
        for citation in self.citations:
            if citation.row and _is_plain(citation):
                tables[citation.row.field].append((citation.row.number, citation))
        large = (cells for cells in tables.values() if len(cells) >= TABLE_CELLS and len(dict(cells)) >= TABLE_ROWS)
        return [citation for cells in large for _, citation in cells]

    @property
    def listed(self) -> list[Citation]:
        unlisted = {one.number for one in self.unlisted}
        return [one for one in self.citations if one.number not in unlisted]

    @property
    def tables(self) -> list[tuple[str, str, str, str]]:
        """For each table of `unlisted`: its heading, its first and last row here, and the citations in doubt."""
        tables = []
        for heading, group in groupby(self.unlisted, lambda one: one.row.heading if one.row else ""):
            cells = list(group)
            rows = [one.row.number for one in cells if one.row]
            tables.append((heading, rows[0], rows[-1], ranges(one.number for one in cells if one.doubts is not None)))
        return tables


def exhibits_of(report: Report, pixels: Mapping[PageView, int], page_image: PageImage) -> list[Exhibit]:
    """Returns the exhibits, in the order of the documents and down each page. `pixels` has all cited pages."""
    order = {document.id: index for index, document in enumerate(report.case.documents)}
    views = sorted(by_view(report.citations).items(), key=lambda pair: (order[pair[0].document], *pair[0][1:]))
    planned = {
        view: shared_crops(cited, view, size_of(cited[0].page, view.turn, pixels[view])) for view, cited in views
    }
    budget = SizeBudget(
        MAILABLE - _BYTES_A_CITATION * len(report.citations),
        sum(shared.area for crops in planned.values() for shared in crops),
        QUALITIES[len(report.citations) > MANY :],
    )
    exhibits, drawer = [], drawer_for(page_image)
    for view, citations in views:
        document = citations[0].document
        if planned[view] and len(pixels) > MANY_PAGES:
            rows = merged((shared.crop.window.y0, shared.crop.window.y1) for shared in planned[view])
            drawn = drawer.strips(document, view, planned[view][0].crop.size, rows)
            page = drawn.picture if drawn else None
        else:
            page = picture_of(document, view, pixels[view], page_image) if planned[view] else None
        if page:
            for shared in planned[view]:
                exhibit = Exhibit(shared.citations)
                picture, width = numbered_picture(page, shared, exhibit.unlisted, budget)
                exhibits.append(replace(exhibit, picture=picture, lines_wide=width))
        exhibits += _passages([one for one in citations if not (page and one.evidence.boxes)])
    return exhibits


def _passages(citations: Sequence[Citation]) -> Iterator[Exhibit]:
    """Yields the exhibits of a page's text, one for all the quotes whose surroundings meet."""
    spans = {one.number: passage_span(one.page.text, one.evidence, CONTEXT, LONGEST_QUOTE) for one in citations}
    groups: list[tuple[Span, list[Citation]]] = []
    for citation in sorted(citations, key=lambda one: spans[one.number]):
        span = spans[citation.number]
        if groups and span.start <= (last := groups[-1][0]).end and span.end - last.start <= LONGEST_PASSAGE:
            groups[-1] = (Span(last.start, max(last.end, span.end)), [*groups[-1][1], citation])
        else:
            groups.append((span, [citation]))
    for span, group in groups:
        group.sort(key=lambda one: one.number)
        yield Exhibit(tuple(group), passage=tuple(_numbered_passage(span, group)))


def _numbered_passage(span: Span, citations: list[Citation]) -> Iterator[tuple[PassagePiece, list[Citation]]]:
    """Yields the pieces of a passage, each with the citations whose value, or else quote, ends with it."""
    text, waiting = citations[0].page.text, {one.number: one for one in citations}
    if text[: span.start].strip():
        yield PassagePiece("… ", "context"), []
    for place, piece in marked(text, span, [one.evidence for one in citations]):
        ends = ((number, (one.evidence.value_span or one.evidence.span).end) for number, one in waiting.items())
        yield piece, [waiting.pop(number) for number, end in list(ends) if end <= place.end]
    yield PassagePiece(" …" if text[span.end :].strip() else "", "context"), list(waiting.values())


def remarks_on(report: Report) -> list[tuple[str, str]]:
    """Returns each sentence that is said of some citations, once, with their numbers or else how many they are."""
    translate, numbers = report.translation.translate, defaultdict(list)
    for citation in report.citations:
        said = [translate(f"verdict.{citation.verdict}"), citation.acceptance]
        if citation.evidence.match == "near":
            said.append(translate("verdict.near"))
        if review := citation.review:
            for verdict, stamp in ((review.verdict, review), ("confirmed", review.confirmed)):
                if stamp:
                    when = report.translation.moment(stamp.when)
                    said.append(translate(f"decided.by.{verdict}", who=stamp.who, when=when))
            if review.at_once:
                said.append(translate("decided.at_once"))
        for sentence in dict.fromkeys(filter(None, said)):
            numbers[sentence].append(citation.number)
    written = ((sentence, ranges(some), len(some)) for sentence, some in numbers.items())
    return [
        (sentence, text if text.count(",") < _MOST_RANGES else translate("evidence.count", count=count))
        for sentence, text, count in written
    ]


def _is_plain(citation: Citation) -> bool:
    """Whether a citation needs no remark of its own: its printed words are its value, and nobody corrected it."""
    return (
        (citation.role, citation.verdict) == ("value", "stated")
        and citation.evidence.match != "near"
        and not (citation.review and citation.review.verdict == "corrected")
    )
