"""How a line stands among the others: in a header, after a rule or a signature, on a numbered page."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from citebox.run.packets import lexicon
from citebox.run.packets.lines import Line

HEADER_LINES = 8
EDGE_LINES = 4
_SIGNATURE_LINES = 14
_VENUE = re.compile(r"(?:state|county|commonwealth) of")


class Layout:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.sheets: dict[int, list[Line]] = defaultdict(list)
        for line in lines:
            self.sheets[line.sheet].append(line)
        self.numbers = _page_numbers(self.sheets) if len(self.sheets) > 1 else {}
        """Each page's printed number and count. A text file without form feeds has no pages to number."""

    def header(self, at: int) -> list[Line]:
        """The titles and labelled values from `at` on, up to the first prose."""
        header: list[Line] = []
        for line in self.lines[at : at + HEADER_LINES]:
            if line.is_prose or line.closes or (line.apart and any(one.label for one in header)):
                break
            if not line.is_rule:
                header.append(line)
        return header

    def following(self, at: int, characters: int) -> Iterator[Line]:
        for line in self.lines[at : at + 40]:
            yield line
            if (characters := characters - len(line.raw)) <= 0:
                return

    def opens(self, at: int) -> bool:
        """Whether an opening formula stands here."""
        return bool(lexicon.OPENER.match(" ".join(line.plain for line in self.following(at, 160))))

    def has_body(self, at: int, least: int = 6) -> bool:
        said = (line for line in self.following(at, 600) if not line.heading and not line.closes)
        return sum(len(line.text) for line in said if not lexicon.SIGNER.match(line.label or "")) >= least

    def is_signing(self, at: int) -> bool:
        """Whether the line stands in a signature block, whose blanks, dates and firms look like the head of a paper."""
        below = self.lines[at : at + 3]
        signs = any(lexicon.SIGNER.match(line.label or line.plain.partition(" -")[0]) for line in below)
        return signs and self.is_closed(at) and not any(line.is_prose for line in self.lines[at : at + HEADER_LINES])

    def stands_free(self, at: int) -> bool:
        """Whether the line begins something, and is not the rest of a sentence."""
        line = self.lines[at]
        if line.text[:1].islower() and not line.label:
            return False
        if at == 0 or line.is_banner or line.label or not self.lines[at - 1].runs_on:
            return True
        return line.apart and (line.row > 0 or not line.is_prose)

    def is_attached(self, at: int) -> bool:
        """Whether the line, or a heading next to it, marks an exhibit or the like."""
        line = self.lines[at]
        above = []
        for one in reversed(self.lines[max(at - EDGE_LINES, 0) : at]):
            if not one.heading and not one.text.isupper():
                break
            above.append(one)
        below = self.header(at)[1:3] if line.row == 0 and not line.names_kind else []
        marks = [one for one in (*above, *below) if not one.closes and not _VENUE.search(one.plain)]
        marks = [one for one in marks if not re.match("notar|witness|signature", one.plain)]
        return any(lexicon.ATTACHED.match(one.plain) for one in (line, *marks))

    def follows_rule(self, at: int) -> bool:
        """A rule right under a title only underlines it."""
        if self.lines[at].is_banner:
            return True
        if at < 2 or not self.lines[at - 1].is_rule:
            return False
        rule, above = self.lines[at - 1], self.lines[at - 2]
        is_boxed = at >= 3 and self.lines[at - 3].is_rule
        return rule.apart or above.closes or not (is_boxed or (above.heading and above.apart))

    def is_closed(self, at: int) -> bool:
        return any(line.closes for line in self.lines[max(at - _SIGNATURE_LINES, 0) : at])

    def is_running(self, at: int) -> bool:
        """Whether the line heads this page only as it heads the others, with nothing new in its header."""
        line = self.lines[at]
        others = [one for sheet in (line.sheet - 1, line.sheet - 2) for one in self.sheets.get(sheet, ())]
        later = self.sheets.get(line.sheet + 1, ())[:EDGE_LINES] if not line.names_kind else ()
        if all(one.shape != line.shape for one in (*others, *later)) or lexicon.ENTRY.match(line.plain):
            return False
        header = self.header(at)
        dates = {date.value for one in header for date in one.dates}
        if dates:
            return dates <= {date.value for one in (*others, *later) for date in one.dates} and not self._is_news(at)
        if self.numbers.get(line.sheet, (1,))[0] > 1 and not self.is_closed(at):
            return True
        body = at + len(header)
        goes_on = body < len(self.lines) and self.lines[body].text[:1].islower()
        is_dated = any(one.dates for one in self.following(body, 200))
        return goes_on or not (is_dated or self.opens(body) or self.is_closed(at))

    def _is_news(self, at: int) -> bool:
        """Two notes of one day differ in their time or their author, or the first is signed."""
        line = self.lines[at]
        if self.numbers.get(line.sheet, (1,))[0] > 1 and not self.is_closed(at):
            return False
        before = {one.label: one.plain for one in reversed(self.sheets.get(line.sheet - 1, ())) if one.label}
        labelled = [one for one in self.header(at) if one.label in before and not one.page_number]
        return (self.is_closed(at) and bool(labelled or line.names_kind)) or any(
            before[one.label] != one.plain for one in labelled if one.label
        )


def _page_numbers(sheets: dict[int, list[Line]]) -> dict[int, tuple[int, int | None]]:
    numbers = {}
    for sheet, lines in sheets.items():
        edges = {*lines[:EDGE_LINES], *lines[-EDGE_LINES:]}
        found = [(line, line.page_number) for line in lines if "pag" in line.plain or line in edges]
        # "Page 2 of 3" is the page's own wherever it stands, unless a sentence cites it.
        own = [number for line, number in found if number and (line in edges or (number[1] and not line.is_prose))]
        if own:
            numbers[sheet] = min(own, key=lambda number: number[0])
    return numbers
