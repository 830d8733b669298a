"""Tells what one row of a table is: an item, a sum, a heading, a sub-row or a page turn."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from citebox.extractor.local.cues import FieldQuery
from citebox.extractor.local.sums import kind_of_sum
from citebox.extractor.local.tables.headers import may_be_header
from citebox.extractor.local.tables.printed import PrintedRow
from citebox.extractor.local.tables.rows import FULL_ROW, TableRow, last_figure, sum_of
from citebox.model.form import Field
from citebox.text.lexicon import FUNCTION_WORDS, TOTAL_CAPTIONS
from citebox.text.tokens import words_of

_CARRIED = re.compile(r"(?i)\b(?:(?:carried|brought)\s+(?:forward|over|down)|balance forward|suma y sigue|übertrag)\b")
_PAGE_TURN = re.compile(r"(?i)\b(?:(?:carried|brought|forward|continued)\b|page \d|p[aá]gina \d)")
_TURN_WORDS = FUNCTION_WORDS | set(words_of("carried brought forward continued page pagina next previous amount"))
_SPOILT_AMOUNT = re.compile(r"\W{0,3}[\w,.]{1,12}[.,]\w\w")

SumKind = Literal["total", "subtotal", "other"]


class RowKinds:
    """The tests for each kind of row, for one of a form's tables."""

    def __init__(self, columns: Mapping[str, FieldQuery], table: Field) -> None:
        self.columns = columns
        self._avoided = [words_of(caption) for caption in table.avoid]

    def is_page_turn(self, row: TableRow, strict: bool) -> bool:
        """Whether the line is a page's number, or a sum that is carried from one page to the next."""
        text = row.printed.text
        is_carried_sum = bool(_CARRIED.search(text)) and len(text) < 80
        return is_carried_sum or (bool(_PAGE_TURN.search(text)) and not self._is_named_item(row, strict))

    def heads_another(self, row: TableRow) -> bool:
        """Whether a table's first row, which is not the form's header, shows that it is a different table."""
        if not may_be_header(row.printed) or len(row.printed.cells) < 2:
            return False
        return bool(row.unreadable) or not row.in_table

    def heads_sub_rows(self, line: TableRow, above: TableRow) -> bool:
        """Whether a line is a header of its own within the table: several headings, indented under a row."""
        is_words = not any(map(str.isdigit, line.printed.text)) and not self.is_item(line, True)
        return is_words and len(line.printed.cells) > 2 and _is_indented(line, above) and bool(self._figures(above))

    def is_sub_row(self, line: TableRow, above: TableRow) -> bool:
        """Whether a line under a header of sub-rows is one: it is indented, and is not filled as the row above is."""
        is_alike = self.is_item(line, True) and self._figures(line) >= self._figures(above)
        return not is_alike and _is_indented(line, above)

    def is_words(self, row: TableRow) -> bool:
        """Whether the line has only words in columns of text, and too few cells to be a row."""
        is_text = bool(row.cells) and all(self.columns[name].is_free_text for name in row.cells)
        return is_text and not row.unreadable and not self.is_item(row, False)

    def is_heading(self, row: TableRow) -> bool:
        """Whether the line is one phrase, or a caption with its value, and no lone figure."""
        cells = [cell for cell in row.printed.cells if not cell.is_inherited]
        is_phrase = len(cells) == 1 or (len(cells) == 2 and cells[0].text.endswith(":"))
        is_first = cells[0].ink.x0 < row.header.columns[0].box.x1
        return is_phrase and (is_first or not last_figure(row, self.columns)) and not self.is_like_a_row(row)

    def is_like_a_row(self, row: TableRow) -> bool:
        """Whether the line has a cell under every heading, words and an amount, or an amount that is misread."""
        kinds = {self.columns[name].field.type for name in row.cells}
        is_filled = bool(row.unreadable) and row.filled == len(row.header.columns) > 2
        is_priced = row.tidy and row.filled > 1 and {"text", "money"} <= kinds
        amounts = (str(cell.value) for name, cell in row.unreadable.items() if self.columns[name].field.type == "money")
        is_spoilt = row.filled > 1 and any(map(_SPOILT_AMOUNT.fullmatch, amounts))
        return is_filled or is_spoilt or (is_priced and not kind_of_sum(row.printed.cells[0].text))

    def may_be_no_sum(self, line: TableRow, rows: Sequence[TableRow], earlier: Sequence[TableRow]) -> bool:
        """Whether a line called a total may be an item, as "Total protein 7.1" is.

        Amounts are left to `confirmed_by_sum`, since their total may include a tax.
        """
        kinds = {name: self.columns[name].field.type for name in line.cells}
        figures = [name for name, kind in kinds.items() if kind in ("int", "number")]
        if "money" in kinds.values() or is_bare_sum(line.printed):
            return False
        every = [*earlier, *rows]
        return bool(figures) and all(
            sum_of([line], name) not in (sum_of(rows, name), sum_of(every, name)) for name in figures
        )

    def _is_named_item(self, row: TableRow, strict: bool) -> bool:
        """Whether a line with a page turn's words is an item, as "Landing page 2 design" is."""
        if row.in_table and self._is_full(row) and self.is_item(row, True):
            return True
        texts = (str(cell.value) for name, cell in row.cells.items() if self.columns[name].is_free_text)
        named = (text for text in texts if _PAGE_TURN.search(text) and not _TURN_WORDS.issuperset(words_of(text)))
        return any(named) and row.tidy and self.is_item(row, strict)

    def confirmed_by_sum(
        self, held: list[TableRow], closer: list[TableRow], rows: Sequence[TableRow], summary: TableRow
    ) -> list[TableRow]:
        """The held rows if they make the sum: by themselves, or if they are full ones, with those above.

        The `closer` that was taken for the total may be an item with a sum's name, as "Total station hire" is.
        """
        name = last_figure(summary, self.columns)
        if name is None or not rows or not held:
            return []
        total, are_full = sum_of([summary], name), all(self.is_item(row, True) for row in held)
        is_repeat = len(held) == 1 and sum_of(held, name) >= sum_of(rows, name) and not are_full
        if total == sum_of(held, name) and not is_repeat:
            return held
        tried = (held, [*closer, *held]) if are_full else ()
        return next((some for some in tried if total == sum_of([*rows, *some], name)), [])

    def is_item(self, row: TableRow, strict: bool) -> bool:
        """Whether the line has enough cells to be a row. `strict` asks for more, as after a sum or a page turn."""
        headed = [self.columns[column.name] for column in row.header.columns if column.name]
        typed = [query for query in headed if not query.is_free_text]
        # A column of flags or ticks is mostly empty, so it counts only where it is filled.
        typed = [query for query in typed if query.name in row.cells or not _is_choice(query)]
        filled = [query for query in typed if query.name in row.cells]
        if strict or (row.printed.table and row.header.table and not row.in_table and row.unreadable):
            enough = min(max(len(headed) - (len(headed) > 3), 2), FULL_ROW, len(headed))
            is_clear = row.tidy or len(row.cells) - len(row.unreadable) >= FULL_ROW
            return is_clear and row.filled > 1 and len(row.cells) >= enough and len(filled) >= min(len(typed), 2)
        if self._is_full(row) and (filled or row.unreadable):
            return True
        if row.in_table or row.printed.is_delimited:
            is_alone = row.filled == 1 and len(row.header.columns) > 1
            is_spoilt = bool(row.unreadable) and not filled
            has_enough = len(row.cells) > 1 or bool(
                row.cells and (not typed or 2 * row.filled > len(row.header.columns))
            )
            return has_enough and not is_alone and not is_spoilt
        if not typed:
            return headed[0].name in row.cells and len(row.cells) >= 2
        return len(filled) >= 2 or (typed[-1] in filled and len(row.cells) >= 2 and row.tidy)

    def sum_kind(self, row: TableRow, above: Sequence[TableRow]) -> SumKind | None:
        """What kind of sum this line gives, if it is not an item. More items may follow a subtotal."""
        figures = sum(not self.columns[name].is_free_text for name in row.cells)
        cells = [cell for cell in row.printed.cells if not cell.is_inherited]
        name = last_figure(row, self.columns)
        for cell in cells:
            words, named = words_of(cell.text), kind_of_sum(cell.text)
            bare = figures < 2 and len(words) <= 5 and not self._is_full(row)
            if named == "subtotal" and (bare or len(words) <= 2):
                return named
            if named == "total" and (bare or TOTAL_CAPTIONS.issuperset(words) or words == ["grand", "total"]):
                return named
            if named and name and _adds_up(above, row, name):
                return "subtotal"
            if figures < 2 and any(words[: len(caption)] == caption for caption in self._avoided):
                return "other"
            if "%" in cell.text and cell is cells[0] and self.is_avoided(cell.text):
                return "other"  # "Tax (8% on 50.00)" may reach under other columns, and fill them
        is_unnamed = above and row.filled < above[-1].filled and not any(map(str.isalpha, row.printed.text))
        return "subtotal" if is_unnamed and name and _adds_up(above, row, name) else None

    def is_avoided(self, text: str) -> bool:
        return [word for word in words_of(text) if word not in ("on", "at", "of")] in self._avoided

    def _figures(self, row: TableRow) -> set[str]:
        return {name for name in row.cells if not self.columns[name].is_free_text}

    def _is_full(self, row: TableRow) -> bool:
        return row.filled >= max(len(row.header.columns) - 1, FULL_ROW)


def _is_indented(line: TableRow, above: TableRow) -> bool:
    return line.printed.ink.x0 > above.printed.ink.x0 + 0.4 * line.layout.line_height


def _adds_up(rows: Sequence[TableRow], line: TableRow, name: str) -> bool:
    """Whether a line's figure is the sum of the last two or more rows."""
    rest = sum_of([line], name)
    for count, row in enumerate(reversed(rows), 1):
        rest -= sum_of([row], name)
        if not rest and count > 1:
            return True
    return False


def is_bare_sum(line: PrintedRow) -> bool:
    return bool(words := words_of(line.cells[0].text)) and TOTAL_CAPTIONS.issuperset(words)


def _is_choice(query: FieldQuery) -> bool:
    return bool(query.field.options) or query.field.type == "bool"
