"""Finds a page's tables: first those in a grid of rules, then those that only line up."""

import logging
import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from citebox.model.document import Word
from citebox.model.geometry import Box
from citebox.model.page_structure import PageTable
from citebox.ocr.fragment import Fragment
from citebox.ocr.layout.pieces import Frame, by_direction, level_pieces
from citebox.ocr.tables.aligned import find_aligned
from citebox.ocr.tables.cells import Table, completed, page_table, wrapped_rows
from citebox.ocr.tables.grids import find_grids
from citebox.ocr.tables.phrases import Phrase, find_phrases, phrase_of
from citebox.ocr.tables.ruled import is_form, ruled_table
from citebox.ocr.tables.rules import Rule, Rules
from citebox.ocr.tables.survey import near_tables

log = logging.getLogger(__name__)


class PageTables(NamedTuple):
    """The tables of a page whose text is yet to be written, as they lie once the page is turned level."""

    frame: Frame
    tables: Sequence[Table] = ()
    problem: str | None = None
    """Why the page may have tables that are not among these."""

    @property
    def rows(self) -> list[list[Box]]:
        """The cells of the rows that take several lines, for layout to keep each such row together."""
        return [row for table in self.tables for row in wrapped_rows(table, self.frame)]

    def placed(self, text: str, words: Sequence[Word]) -> tuple[PageTable, ...]:
        """The tables with their cells' places in the page's text."""
        by_box = {word.box: word for word in words} if self.tables else {}
        return tuple(page_table(table, self.frame, by_box, text) for table in self.tables)


def find_tables(fragments: Sequence[Fragment], aspect: float, angle: float, lines: Sequence[Box]) -> PageTables:
    """The tables that run the way of the page's main text. `lines` are its rules, each given by its two ends.

    Should the search fail, the page keeps its words and says so.
    """
    frame = Frame(aspect, angle)
    try:
        return PageTables(frame, _tables(fragments, frame, lines))
    except MemoryError:
        raise
    except Exception as error:
        log.debug("Finding tables failed", exc_info=True)
        problem = f"Finding the tables on this page failed ({type(error).__name__}). Check any table against the page."
        return PageTables(frame, (), problem)


def _tables(fragments: Sequence[Fragment], frame: Frame, lines: Sequence[Box]) -> list[Table]:
    angle = frame.degrees
    directions = by_direction(fragments, frame)
    main = next((group for direction, group in directions if direction.degrees == angle), [])
    if len(main) < 2:
        return []
    scale = _spacing(main, frame)
    size = scale * median(fragment.size for fragment in main)
    rules = Rules(lines, frame, size)
    grids = find_grids(rules, size)
    if not (main := near_tables(main, frame, rules, grids, size)):
        return []
    phrases, leaders = find_phrases(level_pieces(main, frame), frame, rules, scale)
    for leader in leaders:
        if leader.text[0] in "-=—" and len(leader.text) > 1:
            rules.add(Rule(leader.y, leader.x0, leader.x1))
    sideways = [
        _sideways(fragment, frame)
        for direction, group in directions
        if round(direction.degrees - angle) % 180 == 90
        for fragment in group
    ]
    tables = []
    for grid in grids:
        outside = grid.fill(phrases)
        if is_form(grid, rules):
            phrases = outside
            continue
        grid.fill(sideways)
        if table := ruled_table(grid, outside, rules):
            tables.append(completed(table, ()))
            phrases, sideways = outside, [phrase for phrase in sideways if not table.holds(phrase)]
    for table in find_aligned(phrases, rules):
        own = {id(word) for cell in table.cells for phrase in cell.phrases for word in phrase.words}
        strays = [phrase for phrase in (*phrases, *sideways) if id(phrase.words[0]) not in own]
        tables.append(completed(table, strays))
    return sorted(tables, key=lambda table: (table.ys[0], table.xs[0]))


def _spacing(fragments: Sequence[Fragment], frame: Frame) -> float:
    """How much taller the lines would be in print whose letters are half as wide as they are tall.

    Gaps are judged in line heights. OCR measures only the ink, and a typewriter's letters and spaces are wide.
    """
    ratios = [
        2 * math.hypot((end.x - start.x) * frame.aspect, end.y - start.y) / size / letters
        for words, start, end, size, _ in fragments[:: 1 + len(fragments) // 40]
        if size and (letters := sum(len(word.text) + 1 for word in words) - 1) > 5
    ]
    return min(max(median(ratios), 1), 1.3) if ratios else 1


def _sideways(fragment: Fragment, frame: Frame) -> Phrase:
    """A line that runs up or down the page, such as a narrow column's heading, as a phrase at its middle."""
    middle = frame.level(Box(*fragment.start, *fragment.end))
    extent = middle.x0 - fragment.size / 2, middle.x1 + fragment.size / 2
    return phrase_of(fragment.words, [extent] * len(fragment.words), (middle.y0 + middle.y1) / 2, fragment.size)
