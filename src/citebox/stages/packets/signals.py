"""The signs that a document begins at a line. No weak one is enough alone."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from citebox.model.form import Form
from citebox.stages.packets import lexicon
from citebox.stages.packets.lines import Line, plain

Sign = Literal[
    "listed", "entry", "dated_entry", "first_page", "header", "kind", "opener", "date_label", "rule", "last_page",
    "closed", "top", "dated", "like_first", "title",
]  # fmt: skip
WEIGHTS: dict[Sign, int] = {
    "listed": 4,  # one of the form's `starts`
    "entry": 4,  # one of a series such as "Entry 3"
    "dated_entry": 4,  # one of a series of headings that begin with a date
    "first_page": 4,  # the page numbers start again
    "header": 3,  # the lines with which the file begins come again
    "kind": 2,  # a title that names a kind of document
    "opener": 2,  # "This agreement, made …"
    "date_label": 2,  # a heading with a date of its own under a label
    "rule": 2,
    "last_page": 2,  # after "Page 3 of 3"
    "closed": 1,  # after a signature
    "top": 1,
    "dated": 1,  # a date soon follows
    "like_first": 1,  # the file begins with such a title too
    "title": 1,  # any other title, after a signature
}
ENOUGH = 4
HEADER_LINES = 8
_EDGE, _SIGNATURE_LINES, _DATE_REACH = 4, 14, 500


class Signals:
    def __init__(self, lines: Sequence[Line], form: Form) -> None:
        self.lines = lines
        self._starts = [(phrase, _pattern(phrase)) for phrase in form.starts if phrase.strip()]
        dating = form.fields.get((form.dated_by or "").partition(".")[0])
        dating = dating and dating.columns.get((form.dated_by or "").partition(".")[2], dating)
        self._date_labels = {plain(label).strip(" :") for label in dating.labels} if dating else set()
        self._numbers = _page_numbers(lines)
        first = next((at for at, line in enumerate(lines) if not line.is_rule), 0)
        self._opening = self.header(first)
        self._first_kinds = {kind for line in lines[:HEADER_LINES] for kind in lexicon.KIND.findall(line.heading or "")}
        self._entries = self._numbered_entries()
        self._dated_entries = set() if self._entries else self._dated_headings()

    def at(self, at: int) -> set[Sign]:
        line = self.lines[at]
        if line.is_rule or not line.plain:
            return set()
        number = self._numbers.get(line.sheet)
        signs: set[Sign] = set()
        if self._is_listed(at):
            signs.add("listed")
        elif not self.stands_free(at) or self._is_attached(at):
            return (
                {"first_page"} if line.row == 0 and number and number[0] == 1 and not self._is_attached(at) else set()
            )
        if at in self._entries or at in self._dated_entries:
            signs.add("entry" if at in self._entries else "dated_entry")
        if lexicon.CONTINUED.search(line.plain) and not line.is_prose:
            return set()
        if line.row < _EDGE and number and number[0] > 1 and not signs & {"entry", "dated_entry"}:
            # Numbers may run through a whole packet. Then a page's title counts only after a signature.
            if not self._is_closed(at) or self._is_running(at):
                return signs if signs and not self._is_running(at) else set()
        signs |= set(self._own(at))
        return signs | set(self._around(at, signs)) if signs or self._is_set_off(at) else signs

    def header(self, at: int) -> list[Line]:
        """The titles and labelled values from `at` on, up to the first prose."""
        header: list[Line] = []
        for line in self.lines[at : at + HEADER_LINES]:
            if line.is_prose or line.closes or (header and line.apart and any(one.label for one in header)):
                break
            if not line.is_rule:
                header.append(line)
        return header

    def stands_free(self, at: int) -> bool:
        """Whether the line begins something, and is not the rest of a sentence."""
        line = self.lines[at]
        if line.text[:1].islower() and not line.label:
            return False
        if at == 0 or line.is_banner:
            return True
        before = self.lines[at - 1]
        return not before.runs_on or (line.apart and (line.row > 0 or not line.is_prose)) or bool(line.label)

    def _own(self, at: int) -> Iterator[Sign]:
        line = self.lines[at]
        if line.row == 0 and self._numbers.get(line.sheet, (0,))[0] == 1:
            yield "first_page"
        if line.heading and lexicon.KIND.search(line.heading) and not _is_mention(line):
            yield "kind"
        elif line.is_prose and lexicon.OPENER.match(self._ahead(at, 160)):
            yield "opener"
        if line.apart or self._is_set_off(at) or line.heading or self.lines[at - 1].is_prose or self._is_closed(at):
            header = self.header(at)
            if self._repeats_opening(at, header):
                yield "header"
            if any(map(self._dates_it, header)) and self._has_body(at + len(header)):
                yield "date_label"

    def _around(self, at: int, own: set[Sign]) -> Iterator[Sign]:
        line = self.lines[at]
        if self._follows_rule(at):
            yield "rule"
        if line.row == 0 or ("kind" in own and line.row < _EDGE and not self.lines[at - 1].is_prose):
            yield "top"
            number, count = self._numbers.get(line.sheet - 1, (0, None))
            if number == count and line.sheet not in self._numbers:
                yield "last_page"
        if self._is_closed(at):
            yield "closed"
            if line.heading and line.row == 0 and "kind" not in own and self._has_body(at, 200):
                yield "title"
        if "date_label" not in own and any(one.dates for one in self._next(at, _DATE_REACH)):
            yield "dated"
        if "kind" in own and self._first_kinds:
            yield "like_first"
        elif not own and self._follows_rule(at) and lexicon.KIND.search(" ".join(line.plain.split()[:3])):
            yield "title"

    def _is_listed(self, at: int) -> bool:
        """A paragraph that merely begins with "Mortgage" mentions one, but a title or a formula begins one."""
        line = self.lines[at]
        for phrase, pattern in self._starts:
            if (found := pattern.match(line.plain)) and self.stands_free(at):
                is_formula = "#" in phrase or len(phrase.split()) >= 3 or line.text[: found.end()].isupper()
                is_set_off = re.match(r" ?(?:$|[:(|–—-])", line.plain[found.end() :])
                if (is_formula or is_set_off or line.heading) and not _is_mention(line):
                    return True
        return False

    def _is_attached(self, at: int) -> bool:
        """Whether the line, or a heading just above it or at the top of its page, marks an exhibit or the like."""
        line = self.lines[at]
        above = [one for one in self.lines[max(at - 2, 0) : at] if one.heading and one.sheet == line.sheet]
        below = self.header(at)[1:3] if line.row == 0 and not lexicon.KIND.search(line.heading or "") else []
        marks = [
            one for one in (*above, *below) if not one.closes and not re.search(r"(state|county|wealth) of", one.plain)
        ]
        return any(lexicon.ATTACHED.match(one.plain) for one in (line, *marks))

    def _is_set_off(self, at: int) -> bool:
        return self.lines[at].row == 0 or self._follows_rule(at)

    def _follows_rule(self, at: int) -> bool:
        """A rule right under a title only underlines it."""
        if self.lines[at].is_banner:
            return True
        if at < 2 or not self.lines[at - 1].is_rule:
            return False
        rule, above = self.lines[at - 1], self.lines[at - 2]
        is_boxed = at >= 3 and self.lines[at - 3].is_rule
        return rule.apart or above.closes or not (is_boxed or (above.heading and above.apart))

    def _is_closed(self, at: int) -> bool:
        return any(line.closes for line in self.lines[max(at - _SIGNATURE_LINES, 0) : at])

    def _is_running(self, at: int) -> bool:
        """Whether the page before has the same line at its top."""
        line = self.lines[at]
        earlier = (one for one in self.lines[max(at - 200, 0) : at] if one.sheet == line.sheet - 1 and one.row < _EDGE)
        return any(_shape(one) == _shape(line) for one in earlier)

    def _repeats_opening(self, at: int, header: Sequence[Line]) -> bool:
        """At the top of a page, the same header with the same date is a running one."""
        shapes = {_shape(line) for line in self._opening if line.label or line.heading}
        shared = [line for line in header if _shape(line) in shapes]
        if at <= len(self._opening) or not shared or _shape(header[0]) not in shapes:
            return False
        is_first = _shape(header[0]) == _shape(self._opening[0])
        if len(shared) < 2 and not (is_first and (header[0].dates or lexicon.KIND.search(header[0].heading or ""))):
            return False
        if self.lines[at].row >= _EDGE or self.lines[at].sheet == 1:
            return True
        earlier = {one.plain for one in self.lines[max(at - 200, 0) : at] if one.sheet == header[0].sheet - 1}
        differs = any(line.plain not in earlier and not line.page_number for line in shared)
        return differs or (self._is_closed(at) and not any(line.dates for line in shared))

    def _dates_it(self, line: Line) -> bool:
        """Whether a line such as `Visit date: 3 May 2024` gives the date of what it heads."""
        if not line.dates or line.is_prose:
            return False
        label = plain(re.split(r"[\t|;]|\s{3,}", line.text[: line.dates[-1].span.start].rstrip())[-1]).strip(" :")
        return label in self._date_labels or bool(
            lexicon.DATE_LABEL.search(label) and not lexicon.OTHER_DATE.search(label)
        )

    def _has_body(self, at: int, least: int = 20) -> bool:
        return sum(len(line.text) for line in self._next(at, 600) if not line.heading and not line.closes) >= least

    def _next(self, at: int, characters: int) -> Iterator[Line]:
        for line in self.lines[at : at + 40]:
            yield line
            if (characters := characters - len(line.raw)) <= 0:
                return

    def _ahead(self, at: int, characters: int) -> str:
        return " ".join(line.plain for line in self._next(at, characters))

    def _numbered_entries(self) -> set[int]:
        """The first series of its kind: an entry may open with the number of the paper that it records."""
        series: dict[str, dict[str, int]] = defaultdict(dict)
        for at, line in enumerate(self.lines):
            found = lexicon.ENTRY.match(line.plain)
            if found and self.stands_free(at) and not _is_mention(line):
                rest = line.text[found.end() :].strip()
                is_label = bool(re.match(r"\w+ ?:", line.plain)) and found[1] in ("note", "nota", "visit", "encounter")
                if not is_label and not re.match(r"[a-zé]{2}", rest.removeprefix("of ").removeprefix("de ")):
                    series[found[1] or found[4]].setdefault(found[2] or found[3], at)
        for noun, entries in series.items():
            # Footnotes and the notes to accounts come after the text that they belong to.
            is_late = (
                noun in ("note", "nota") and sum(line.is_prose for line in self.lines[: min(entries.values())]) > 2
            )
            if len(entries) > 1 and not is_late:
                return set(entries.values())
        return set()

    def _dated_headings(self) -> set[int]:
        """A log whose entries begin with their dates. Under a dated header, such lines only tell a history."""
        found = [
            at
            for at, line in enumerate(self.lines)
            if line.plain[:1].isalnum()
            and re.search(r"\d", line.plain[:24])
            and self.stands_free(at)
            and _begins_with_date(line)
        ]
        if len(found) < 2 or any(line.is_prose or self._dates_it(line) for line in self.lines[: found[0]]):
            return set()
        apart = [at for at in found if self.lines[at].apart or self._follows_rule(at)]
        is_table = any("\t" in self.lines[at].text and at + 1 in found for at in found)
        return set(apart if len(apart) > 1 else () if is_table else found)


def _begins_with_date(line: Line) -> bool:
    if not line.dates or len(str(line.dates[0].value)) < len("2024-01-01"):
        return False
    return bool(re.fullmatch(r"(?:[^\W\d]+day,? )?", line.text[: line.dates[0].span.start]))


def _is_mention(line: Line) -> bool:
    """Whether the line says where another document is recorded, as a margin note or a list of exceptions does."""
    return (
        bool(lexicon.BOOK.search(line.plain))
        and bool(re.search(r"\b(?:recorded|of record|see|inscrit\w)\b", line.plain[:80]))
        and not lexicon.ENTRY.match(line.plain)
    )


def _shape(line: Line) -> str:
    return line.label or re.sub(r"\d+", "0", line.heading or line.plain)


def _pattern(phrase: str) -> re.Pattern[str]:
    words = (re.escape(" ".join(piece.split())) for piece in plain(phrase).split("#"))
    return re.compile(rf"\.? ?{lexicon.NUMBER} ?".join(words).removesuffix(" ?") + r"(?![^\W_])")


def _page_numbers(lines: Sequence[Line]) -> dict[int, tuple[int, int | None]]:
    """Each page's printed number. A text file without form feeds has no pages to number."""
    pages: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        pages[line.sheet].append(line)
    edges = {sheet: (*page[:_EDGE], *page[-_EDGE:]) for sheet, page in pages.items() if len(pages) > 1}
    numbers = {sheet: [line.page_number for line in edge if line.page_number] for sheet, edge in edges.items()}
    return {sheet: min(found, key=lambda number: number[0]) for sheet, found in numbers.items() if found}
