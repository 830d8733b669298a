"""A table without a header: lines of words and an amount, taken for its rows when they add up to the sum below them."""

from collections.abc import Iterator
from decimal import Decimal

from citebox.extractor.local.claims import claim
from citebox.extractor.local.document import PreparedDocument
from citebox.extractor.local.segments import EDGES, PageLayout, trim
from citebox.extractor.local.sums import kind_of_sum, lines_of
from citebox.model.claim import Claim
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text.folding import key_of

_SURE = 0.85


def rows_without_header(table: Field, document: PreparedDocument) -> list[dict[str, Claim]]:
    """The first run of priced lines that adds up to the sum below it, as rows.

    They fill the first column, which must be a text, and the last, which must be money.
    """
    (words, first), *_, (figure, last) = [*table.columns.items()] * 2
    if first.type != "text" or first.options or last.type != "money":
        return []
    for layout in document.layouts:
        run: list[tuple[Span, Span, Decimal]] = []
        for caption, span, amount, is_sum in _priced(layout, document):
            if is_sum and len(run) > 1 and sum(each for *_, each in run) == amount:
                return [
                    {
                        words: claim(layout, " ".join(layout[text].split()), text, text, _SURE),
                        figure: claim(layout, str(each), at, at, _SURE),
                    }
                    for text, at, each in run
                ]
            run = [] if is_sum else [*run, (caption, span, amount)]
    return []


def _priced(layout: PageLayout, document: PreparedDocument) -> Iterator[tuple[Span, Span, Decimal, bool]]:
    """Each line that ends in an amount with its cents: its words, the amount, and whether it is a sum."""
    amounts = {layout.segment_at(found.span.start): found for found in document.typed(layout, "money")}
    for line in lines_of(layout):
        found = amounts.get(line[-1])
        if found is None or len(key_of(layout.text[found.span.end : line[-1].span.end])) > 3:
            continue
        caption = line[0].span if len(line) > 1 else Span(line[0].span.start, found.span.start)
        caption = trim(layout.text, caption, f"{EDGES}.$€£")
        if layout[found.span][-3:-2] in (".", ",") and any(map(str.isalpha, layout[caption])):
            yield caption, found.span, Decimal(str(found.value)), bool(kind_of_sum(layout[caption]))
