"""What a form's parts and scope add to the verifier's cells: doubts, and evidence of where a value was sought."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from citebox.model.cell import Cell, Evidence, Reason
from citebox.model.document import Page
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.model.part import Part
from citebox.rules.paths import Result
from citebox.run.stages.views import DocumentView, describe
from citebox.text.phrases.captions import caption_spans
from citebox.verify.quotes.locator import Locator
from citebox.verify.verifier import MOST_CITED

_LINE = re.compile(r"[^\W_](?:[^\n\r\f]{0,118}\S(?!\S))?\S{0,80}")


def part_item(cell: Cell, view: DocumentView, part: Part, decides_scope: bool) -> Cell:
    """A part's own value as a list's item. Without evidence it cites the part's first line, to show whose it is."""
    if not cell.evidence and not cell.rivals:
        cell = cell.model_copy(update={"evidence": tuple(islice(_lines(view), 1))})
    if not decides_scope or part.scope != "unknown":
        return cell
    text = f"Whether {describe(view)} is in scope depends on this. Fill it in, or remove it to leave that part out."
    doubt = Reason(code="scope_unknown", text=text)
    return cell.model_copy(update={"needs_review": True, "reasons": (doubt, *cell.reasons)})


def with_scope_doubts(result: Result, views: Sequence[DocumentView]) -> Result:
    """A list or a table on which `scope` rests, sent to review for each part that it leaves open."""
    doubts = (
        Reason(code="scope_unknown", text=f"Whether {describe(view)} is in scope depends on this.") for view in views
    )
    return result.model_copy(update={"needs_review": True, "reasons": (*doubts, *result.reasons)}) if views else result


def with_context(result: Result, field: Field, views: Sequence[DocumentView], locator: Locator) -> Result:
    """The result, citing where it was looked for if it is an `absent` answer.

    That is, in each part, a line with the field's caption, or else the first line.
    """
    if not isinstance(result, Cell) or result.status != "not_found" or field.absent is None or result.evidence:
        return result
    checked = (next(_searched_lines(view, field, locator), None) for view in views)
    return result.model_copy(update={"evidence": tuple(islice(filter(None, checked), MOST_CITED))})


def _searched_lines(view: DocumentView, field: Field, locator: Locator) -> Iterator[Evidence]:
    """The lines of a view that could show where a value was looked for, without those that are excluded."""
    flow = locator.flows[view.source.id]
    barred = [(page.number, span) for one in flow.excluded(field.exclude) for page, span in flow.on_pages(one.span)]
    for place in (*islice(_captioned_lines(view, field), MOST_CITED), *islice(_lines(view), MOST_CITED)):
        if not any(number == place.page and span.overlaps(place.span) for number, span in barred):
            yield place


def _captioned_lines(view: DocumentView, field: Field) -> Iterator[Evidence]:
    for page, span in view.spans() if field.captions else ():
        for caption in caption_spans(field.captions, page.text[span.start : span.end]):
            if line := _LINE.search(page.text, span.start + caption.start, span.end):
                yield _context(view, page, Span(*line.span()))


def _lines(view: DocumentView) -> Iterator[Evidence]:
    """Each line of a view, as context."""
    for page, span in view.spans():
        yield from (_context(view, page, Span(*line.span())) for line in _LINE.finditer(page.text, *span))


def _context(view: DocumentView, page: Page, span: Span) -> Evidence:
    return Evidence(
        document=view.source.id,
        page=page.number,
        quote=page.text[span.start : span.end],
        span=span,
        boxes=page.boxes(span),
        match="exact",
        support="context",
        confidence=1.0,
        cell=page.cell_reference(span),
    )
