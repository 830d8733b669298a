"""A table without a header: lines of words and an amount, taken for its rows when they add up to the sum below them."""

from collections.abc import Iterator
from decimal import Decimal

from citebox.extractor.local.claims import claim
from citebox.extractor.local.document import Reading
from citebox.extractor.local.segments import EDGES, Sheet, trim
from citebox.extractor.local.sums import lines_of, sum_named
from citebox.model.claim import Claim
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.text.folding import key_of

_SURE = 0.85


def unheaded_rows(table: Field, reading: Reading) -> list[dict[str, Claim]]:
    """They fill the first column, which must be a text, and the last, which must be money."""
    (words, first), *_, (figure, last) = [*table.columns.items()] * 2
    if first.type != "text" or first.options or last.type != "money":
        return []
    for sheet in reading.sheets:
        run: list[tuple[Span, Span, Decimal]] = []
        for caption, span, amount, is_sum in _priced(sheet, reading):
            if is_sum and len(run) > 1 and sum(each for *_, each in run) == amount:
                return [
                    {
                        words: claim(sheet, " ".join(sheet[text].split()), text, text, _SURE),
                        figure: claim(sheet, str(each), at, at, _SURE),
                    }
                    for text, at, each in run
                ]
            run = [] if is_sum else [*run, (caption, span, amount)]
    return []


def _priced(sheet: Sheet, reading: Reading) -> Iterator[tuple[Span, Span, Decimal, bool]]:
    """Each line that ends in an amount with its cents: its words, the amount, and whether it is a sum."""
    amounts = {sheet.segment_at(found.span.start): found for found in reading.typed(sheet, "money")}
    for line in lines_of(sheet):
        found = amounts.get(line[-1])
        if found is None or len(key_of(sheet.text[found.span.end : line[-1].span.end])) > 3:
            continue
        caption = line[0].span if len(line) > 1 else Span(line[0].span.start, found.span.start)
        caption = trim(sheet.text, caption, f"{EDGES}.$€£")
        if sheet[found.span][-3:-2] in (".", ",") and any(map(str.isalpha, sheet[caption])):
            yield caption, found.span, Decimal(str(found.value)), bool(sum_named(sheet[caption]))
