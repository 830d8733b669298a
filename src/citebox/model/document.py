"""A file, and the pages of words that reading it gives."""

import math
import unicodedata
from bisect import bisect_left, bisect_right
from typing import Literal, NamedTuple

from pydantic import Field, SkipValidation

from citebox.model.base import Frozen, Worded
from citebox.model.geometry import Box, Span, Turn, hull
from citebox.model.page_structure import PageMark, PageTable, SheetCell

Kind = str
"""A file's format: a key of `ocr.formats.FORMATS`, or "unknown" for a file that could not be opened."""
Source = Literal["text", "ocr", "mixed"]


class Word(NamedTuple):
    """A run of characters without white space, found at `page.text[start:end]`."""

    text: str
    start: int
    box: Box | None = None
    confidence: float = 1.0
    turn: Turn = 0

    @property
    def end(self) -> int:
        """The offset just past the word in the page's text."""
        return self.start + len(self.text)


class Page(Frozen):
    """One page as read.

    Where there is a page image, `text` is in reading order: a space parts words, a tab parts the cells of a row or a
    caption from its distant value, a newline ends a printed line, and an empty line ends a block. A row of a
    table is one line, even where the text in its cells wraps.
    A text file is one page whose `text` is the decoded file and whose words have no box.
    """

    number: int
    source: Source
    text: str = Field("", repr=False)
    words: SkipValidation[tuple[Word, ...]] = Field((), repr=False)
    tables: SkipValidation[tuple[PageTable, ...]] = Field((), repr=False)
    marks: SkipValidation[tuple[PageMark, ...]] = Field((), repr=False)
    sheet_cells: SkipValidation[tuple[SheetCell, ...]] = Field((), repr=False)
    """Of a workbook, in the order of the text."""
    aspect: float | None = None
    """Width over height as a viewer shows the page; None where there is no page image."""
    angle: float = 0.0
    """Degrees clockwise by which the main text lies turned on the page as shown: quarter turns and skew."""
    unread: Worded | None = None
    """Why the page, or a part of it, could not be read. It may still have words."""
    retry: bool = False
    """The reader failed, so another attempt may do better and this reading is not to be reused."""
    figures_left: bool = False
    """Its text was read, but figures or small pictures that may hold more were passed over to save time."""

    def words_in(self, span: Span) -> tuple[Word, ...]:
        """The words that `span` touches."""
        first = bisect_right(self.words, span.start, key=lambda word: word.end)
        last = bisect_left(self.words, span.end, key=lambda word: word.start)
        return self.words[first:last]

    def is_scanned(self, span: Span) -> bool:
        """Whether any word that `span` touches came from OCR, which is never quite sure."""
        return self.source == "ocr" or (self.source == "mixed" and any(w.confidence < 1 for w in self.words_in(span)))

    def cell_reference(self, span: Span) -> str | None:
        """The workbook's cells that `span` touches, as in `Rents!B4` or `'May rents'!A4:B4`. None on other pages."""
        first = bisect_right(self.sheet_cells, span.start, key=lambda cell: cell.end)
        touched = self.sheet_cells[first : bisect_left(self.sheet_cells, span.end, key=lambda cell: cell.start)]
        if not touched:
            return None
        sheet = touched[0].sheet
        addresses = [cell.address for cell in touched if cell.sheet == sheet]
        name = sheet if sheet.isidentifier() else "'{}'".format(sheet.replace("'", "''"))
        return f"{name}!{':'.join(dict.fromkeys((addresses[0], addresses[-1])))}"

    def boxes(self, span: Span) -> tuple[Box, ...]:
        """A box for each line of `span`. A word that it covers in part is cut by character position."""
        lines: list[list[Box]] = []
        previous_end = span.start
        for word in self.words_in(span):
            if word.box is None:
                continue
            if not lines or "\n" in self.text[previous_end : word.start] or _apart(lines[-1][-1], word.box, word.turn):
                lines.append([])
            start, end = max(span.start, word.start) - word.start, min(span.end, word.end) - word.start
            first, last = start / len(word.text), end / len(word.text)
            if unicodedata.bidirectional(word.text[0]) in ("R", "AL"):  # it begins at its right end
                first, last = 1 - last, 1 - first
            lines[-1].append(word.box.part(first, last, word.turn))
            previous_end = word.end
        return tuple(hull(line).rounded() for line in lines)

    def upright(self, box: Box) -> Box:
        """Where `box` lies once the page is turned so that its text is level. For layout, never for citing."""
        if not self.angle or self.aspect is None:
            return box
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        x, y = ((box.x0 + box.x1) / 2 - 0.5) * self.aspect, (box.y0 + box.y1) / 2 - 0.5
        sideways = abs(sin) > abs(cos)
        page_width, page_height = (1.0, self.aspect) if sideways else (self.aspect, 1.0)
        width, height = (box.height, box.width) if sideways else (box.width, box.height)
        x, y = (x * cos + y * sin) / page_width + 0.5, (y * cos - x * sin) / page_height + 0.5
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def _apart(before: Box, box: Box, turn: Turn) -> bool:
    """Whether `box` is on another printed line than the word before it, as in a ruled cell whose text wraps."""
    (start, low, _, high), (next_start, next_low, _, next_high) = (
        (each.y0, each.x0, each.y1, each.x1) if turn % 2 else each for each in (before, box)
    )
    clear = max(next_low - high, low - next_high)
    goes_back = next_start >= start if turn >= 2 else next_start <= start
    return clear > 0 and (goes_back or clear > max(high - low, next_high - next_low))


class File(Frozen):
    """What the user gave, opened but not yet read."""

    id: str
    """The SHA-256 of the bytes as given."""
    name: str
    kind: Kind
    data: bytes = Field(repr=False)
    """The bytes as given, except that a locked PDF is held unlocked, so that its pages can be shown later."""
    page_count: int


class Document(Frozen):
    """A file with all of its pages."""

    file: File
    reader: str
    """Names the reader's version and settings. The same file and reader give the same pages."""
    pages: tuple[Page, ...] = Field(repr=False)

    @property
    def id(self) -> str:
        """The SHA-256 of its file."""
        return self.file.id

    @property
    def name(self) -> str:
        """The name of its file."""
        return self.file.name

    def page(self, number: int) -> Page:
        """The page with this number, counted from 1."""
        return self.pages[number - 1]
