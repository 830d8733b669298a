"""The summary that a report opens with: what needs review and why, and which pages were read."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from citebox.model.case import CaseDocument, Dossier
from citebox.model.cell import Cell, Items, Reason, Stamp, Table
from citebox.model.document import Document
from citebox.ocr.formats import paged_format
from citebox.reports.findings import CellEntry, Finding
from citebox.rules.flags import waits_for_check


@dataclass(frozen=True)
class ReviewPoint:
    """The cells of one field that need review for the same reasons. With no entries, it is about the whole field."""

    finding: Finding
    reasons: tuple[Reason, ...]
    entries: tuple[CellEntry, ...] = ()


@dataclass(frozen=True)
class UnreadPages:
    """Pages of one document that were not read, for one reason."""

    numbers: tuple[int, ...]
    reason: str
    looked_at: Stamp | None = None
    """Who has looked at them since."""

    @property
    def ranges(self) -> str:
        return ranges(self.numbers)


@dataclass(frozen=True)
class Coverage:
    """How much of one document was read, and by what means."""

    document: CaseDocument
    opened: bool
    sources: dict[str, int]
    gaps: tuple[UnreadPages, ...]

    @property
    def read(self) -> int:
        return self.document.pages - len(self.document.unread)


def doubts_of(findings: Sequence[Finding]) -> Iterator[ReviewPoint]:
    """Yields what needs review, with the cells of a field grouped by their reasons."""
    for finding in findings:
        flagged: dict[tuple[Reason, ...], list[CellEntry]] = defaultdict(list)
        for entry in finding.entries:
            if _is_own_doubt(entry.cell):
                flagged[entry.cell.reasons].append(entry)
        result = finding.result
        in_cells = any(entry.cell.needs_review for entry in finding.entries)
        if not isinstance(result, Cell) and _is_own_doubt(result) and not (in_cells and finding.complete):
            yield ReviewPoint(finding, result.reasons)
        yield from (ReviewPoint(finding, reasons, tuple(entries)) for reasons, entries in flagged.items())


def _is_own_doubt(result: Cell | Items | Table) -> bool:
    """Whether a result needs review for a reason of its own.

    A failed check is one point with all of its cells, and a computed value only follows its inputs.
    """
    follows = result.reasons and result.reasons[0].code == "input_needs_review"
    return result.needs_review and not (follows or waits_for_check(result))


def coverage_of(dossier: Dossier) -> Iterator[Coverage]:
    """Yields, for each document of the case, which pages were read and which were not."""
    documents = {document.id: document for document in dossier.documents}
    for listed in dossier.case.documents:
        by_reason: dict[tuple[str, Stamp | None], list[int]] = defaultdict(list)
        for number in listed.unread:
            by_reason[listed.unread_reasons.get(number, ""), listed.looked_at.get(number)].append(number)
        gaps = tuple(UnreadPages(tuple(numbers), *about) for about, numbers in by_reason.items())
        document = documents.get(listed.id)
        if document is None or document.file.kind == "unknown" or not document.pages:
            yield Coverage(listed, False, {}, gaps)
        else:
            yield Coverage(listed, True, _sources(document), gaps)


def _sources(document: Document) -> dict[str, int]:
    """Counts the pages that were read, by how: text layer, OCR or plain text."""
    plain = not paged_format(document.file.kind)
    return Counter("plain" if plain else page.source for page in document.pages if not page.unread)


def ranges(numbers: Iterable[int]) -> str:
    """Writes page numbers as a printer does: `1–3, 7`."""
    runs = ([n for _, n in run] for _, run in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
