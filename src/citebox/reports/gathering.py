"""Gathers what a report would otherwise say several times: fields and cells without a value, and recurring reasons."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from string import ascii_lowercase
from typing import NamedTuple

from citebox.model.cell import Cell
from citebox.model.witnesses import QUESTIONS
from citebox.reports.findings import CellEntry, Finding
from citebox.reports.overview import ReviewPoint
from citebox.reports.translations import Translation

_RECURS = 3
"""A reason that this many points share gets a letter."""


class NamedCells(NamedTuple):
    """Neighbouring cells of which the same is said. `entry` stands for them all."""

    names: list[tuple[str, str, bool]]
    """The anchor and the name of each, and whether it is in the row of the one before it."""
    entry: CellEntry


class ReviewBlock(NamedTuple):
    """The points of one field, or the one point that several fields without a value share."""

    findings: list[Finding]
    points: list[ReviewPoint]


def gathered_fields(findings: Iterable[Finding]) -> list[list[Finding]]:
    """Returns the fields in groups: those that lack a value for the same reasons together, and every other alone."""
    groups: dict[Hashable, list[Finding]] = defaultdict(list)
    for finding in findings:
        result = finding.result
        is_bare = not (result.review or finding.removed or any(map(_says_more, finding.entries)))
        is_bare = is_bare and not finding.nesting.lists  # their doubts, and rows that no row holds, are shown with it
        computed_as = None if result.inputs is None else isinstance(result, Cell)
        state = (result.status, result.needs_review, result.reasons, computed_as)
        groups[state if is_bare and (finding.kind == "cell" or not finding.rows) else finding.name].append(finding)
    return list(groups.values())


def review_blocks(points: Iterable[ReviewPoint]) -> list[ReviewBlock]:
    """Returns the points by field, with fields that lack a value for the same reasons in one block."""
    by_field: dict[str, list[ReviewPoint]] = defaultdict(list)
    for point in points:
        by_field[point.finding.name].append(point)
    groups = gathered_fields(own[0].finding for own in by_field.values())
    return [ReviewBlock(findings, by_field[findings[0].name]) for findings in groups]


def named_cells(entries: Iterable[CellEntry], with_field: bool = True) -> Iterator[NamedCells]:
    """Yields cells for a running line, each named without the field and the row that the one before it has named."""
    before: CellEntry | None = None
    for _, alike in groupby(entries, _likeness):
        names = []
        for entry in alike:
            is_same_field = not with_field or (before is not None and before.heading == entry.heading)
            if entry.row and before and before.row and before.row[:3] == entry.row[:3]:
                names.append((entry.anchor, entry.row.column, True))
            else:
                names.append((entry.anchor, entry.place if is_same_field else entry.label, False))
            before = entry
        yield NamedCells(names, entry)


def reason_letters(blocks: Sequence[ReviewBlock], translation: Translation) -> dict[str, str]:
    """Returns a letter for each sentence that recurs among the blocks' reasons, the commonest first."""
    points = (point for block in blocks for point in block.points)
    counts = Counter(text for point in points for text in _sentences(translation.reasons(point.reasons)))
    recurring = (text for text, count in counts.most_common() if count >= _RECURS)
    return dict(zip(recurring, ascii_lowercase, strict=False))


def lettered(reasons: Iterable[str], letters: dict[str, str]) -> tuple[list[str], list[str]]:
    """Returns the letters that stand for some of `reasons`, and the sentences that are left to be printed."""
    texts = _sentences(reasons)
    return sorted(letters[text] for text in texts if text in letters), [text for text in texts if text not in letters]


def printed_fields(
    findings: Iterable[Finding], printed: Iterable[CellEntry], points: Sequence[ReviewPoint]
) -> set[str]:
    """Returns the names of the fields that have nothing to add to the cells that a template has `printed`.

    Of a cell or a field without a value, the `points` for review may have said all.
    """
    doubted = {point.finding.name for point in points}
    shown = {entry.anchor for entry in printed}
    listed = {entry.anchor for point in points for entry in point.entries}

    def has_nothing_more(entry: CellEntry) -> bool:
        is_absent = entry.cell.status in ("not_found", "not_applicable") and not entry.cell.needs_review
        return entry.anchor in shown or (entry.cell.value is None and (is_absent or entry.anchor in listed))

    return {
        finding.name
        for finding in findings
        if finding.name in doubted or any(entry.anchor in shown for entry in finding.entries)
        if all(map(has_nothing_more, finding.entries))
    }


def _sentences(reasons: Iterable[str]) -> list[str]:
    """Returns the reasons, with a missing witness's stock sentence apart from what was added to it."""
    texts = []
    for text in reasons:
        stock = next((question.reason.text for question in QUESTIONS if text.startswith(question.reason.text)), "")
        texts += [stock, text.removeprefix(stock).strip()]
    return list(dict.fromkeys(filter(None, texts)))


def _says_more(entry: CellEntry) -> bool:
    """Whether a cell has a value, an offer or a place of its own to show. Candidates count only in a doubt."""
    cell = entry.cell
    places = entry.citations if cell.needs_review else entry.value.citations and cell.inputs is None
    return cell.value is not None or cell.proposed is not None or bool(places or entry.rivals)


def _likeness(entry: CellEntry) -> Hashable:
    """Returns what cells share if they lack a value for the same reasons, and cite the same places."""
    cell = entry.cell
    if cell.value is not None or cell.inputs is not None or cell.review or entry.rivals:
        return entry.anchor
    places = tuple((evidence.document, evidence.page, evidence.span) for evidence in cell.evidence)
    return cell.status, cell.needs_review, cell.reasons, places
