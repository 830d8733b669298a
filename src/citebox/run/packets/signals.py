"""The signs that a document begins at a line. No weak one is enough alone."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from citebox.model.form import Form
from citebox.run.packets import lexicon
from citebox.run.packets.layout import EDGE_LINES, HEADER_LINES, Layout
from citebox.run.packets.lines import Line, plain
from citebox.run.packets.note_dates import redated
from citebox.run.packets.series import dated_entries, is_mention, numbered_entries
from citebox.text.phrases.search import ORDINARY, find_phrases, is_one_of

Sign = Literal[
    "listed", "entry", "dated_entry", "first_page", "header", "kind", "opener", "date_label", "rule", "last_page",
    "closed", "top", "dated", "like_first", "title", "clear", "new_date",
]  # fmt: skip
WEIGHTS: dict[Sign, int] = {
    "listed": 4,  # one of the form's `starts`
    "entry": 4,  # one of a series such as "Entry 3"
    "dated_entry": 4,  # one of a series of headings that begin with a date
    "new_date": 4,  # a note's heading with another day than the last one
    "first_page": 4,  # the page numbers start again
    "header": 3,  # the lines with which the file begins come again
    "kind": 2,  # a title that names a kind of document
    "opener": 2,  # "This agreement, made …"
    "date_label": 2,  # a heading with a date of its own under a label
    "clear": 2,  # such a title as no section has
    "rule": 2,
    "last_page": 2,  # after "Page 3 of 3"
    "closed": 1,  # after a signature
    "top": 1,
    "dated": 1,  # a date soon follows
    "like_first": 1,  # the file begins with such a title too
    "title": 1,  # any other title, after a signature
}
ENOUGH = 4
_DATE_REACH, _TEXT_REACH = 500, 100
_WITH_NUMBERS = ORDINARY._replace(number=rf"\.? ?{lexicon.NUMBER}")


class Signals:
    def __init__(self, layout: Layout, form: Form) -> None:
        self.layout, self.lines = layout, layout.lines
        self._starts = form.starts
        self._date_labels = _date_labels(form)
        self._opening = layout.header(next((at for at, line in enumerate(self.lines) if not line.is_rule), 0))
        self._opens_with_kind = any(line.names_kind for line in self.lines[:HEADER_LINES])
        self._entries = numbered_entries(layout)
        self._dated_entries = set() if self._entries else dated_entries(layout, self._dates_it)
        self._redated = redated(self.lines, form)

    def at(self, at: int) -> set[Sign]:
        signs = self._by_layout(at)
        return signs | {"new_date"} if at in self._redated else signs

    def _by_layout(self, at: int) -> set[Sign]:
        line, layout = self.lines[at], self.layout
        if line.is_rule or not line.plain or (lexicon.CONTINUED.search(line.plain) and not line.is_prose):
            return set()
        if line.page_number and line.page_number[0] > 1 and not lexicon.ENTRY.match(line.plain):
            return set()
        number = layout.numbers.get(line.sheet, (0,))[0]
        signs: set[Sign] = {"listed"} if self._is_listed(at) else set()
        is_free = layout.stands_free(at)
        if not signs and (is_free or line.row == 0) and layout.is_attached(at):
            return set()
        if not (signs or line.names_kind or at in self._entries) and layout.is_signing(at):
            return set()
        if line.row == 0 and number == 1:
            signs.add("first_page")
        if not is_free:
            return signs
        if at in self._entries or at in self._dated_entries:
            signs.add("entry" if at in self._entries else "dated_entry")
        signs |= set(self._own(at))
        if not signs and line.row and not layout.follows_rule(at):
            return signs
        is_sure = signs & {"entry", "dated_entry", "first_page"} or (line.row >= EDGE_LINES and "listed" in signs)
        if not is_sure and not layout.follows_rule(at) and layout.is_running(at):
            return set()
        # Numbers may run through a whole packet, so a later page may still begin a document, but takes more to.
        if number > 1 and not (is_sure or signs & {"listed", "header"} or layout.is_closed(at)):
            signs -= {"kind", "clear", "opener"}
        return signs | set(self._around(at, signs))

    def _own(self, at: int) -> Iterator[Sign]:
        line, layout = self.lines[at], self.layout
        if line.names_kind and not is_mention(line):
            yield "kind"
            has_text = any(one.is_prose or one.label for one in layout.following(at + 1, _TEXT_REACH))
            if line.apart and lexicon.CLEAR_KIND.match(line.plain) and has_text:
                yield "clear"
        elif line.is_prose and layout.opens(at):
            yield "opener"
        before = self.lines[at - 1]
        if line.apart or line.heading or before.is_prose or before.is_rule or layout.is_closed(at):
            header = layout.header(at)
            if not layout.has_body(at + 1):
                return
            is_later_page = any(one.page_number and one.page_number[0] > 1 for one in header)
            if self._repeats_opening(at, header) and not is_later_page:
                yield "header"
            if any(map(self._dates_it, header)):
                yield "date_label"

    def _around(self, at: int, own: set[Sign]) -> Iterator[Sign]:
        line, layout = self.lines[at], self.layout
        if layout.follows_rule(at):
            yield "rule"
        is_high = "kind" in own and line.row < EDGE_LINES and not self.lines[at - 1].is_prose
        if line.sheet > 1 and (line.row == 0 or is_high):
            yield "top"
            number, count = layout.numbers.get(line.sheet - 1, (0, None))
            if number == count and line.sheet not in layout.numbers:
                yield "last_page"
        if layout.is_closed(at):
            yield "closed"
            is_later_page = layout.numbers.get(line.sheet, (0,))[0] > 1
            if line.heading and not (line.row or is_later_page or "kind" in own) and layout.has_body(at, 200):
                yield "title"
        if "date_label" not in own and any(one.dates for one in layout.following(at, _DATE_REACH)):
            yield "dated"
        if "kind" in own and self._opens_with_kind and (line.apart or layout.is_closed(at)):
            yield "like_first"
        elif not own and layout.follows_rule(at) and lexicon.KIND_WORD.search(" ".join(line.plain.split()[:3])):
            yield "title"

    def _is_listed(self, at: int) -> bool:
        """A paragraph that merely begins with the word mentions such a paper, but a title or a formula begins one."""
        line = self.lines[at]
        for (start, end), phrase in find_phrases(self._starts, line.plain, _WITH_NUMBERS) if self._starts else ():
            if start == 0 and self.layout.stands_free(at) and not is_mention(line):
                is_formula = "#" in phrase or len(phrase.split()) >= 3 or line.text[:end].isupper()
                if "#" in phrase and re.match(r" [a-z]", line.text[end:]) and not line.apart:
                    continue  # the rest of a sentence
                if is_formula or line.heading or re.match(r" ?(?:$|[:(|–—-])", line.plain[end:]):
                    return True
        return False

    def _repeats_opening(self, at: int, header: Sequence[Line]) -> bool:
        shapes = {line.shape for line in self._opening if line.label or line.heading}
        if at < len(self._opening) or not header or header[0].shape not in shapes:
            return False
        is_telling = header[0].shape == self._opening[0].shape and (header[0].dates or header[0].names_kind)
        return bool(is_telling) or sum(line.shape in shapes for line in header) > 1

    def _dates_it(self, line: Line) -> bool:
        """Whether a line such as `Visit date: 3 May 2024` gives the date of what it heads."""
        if line.is_prose:
            return False
        before = (re.split(r"[\t|;]|\s{3,}", line.text[: date.span.start].rstrip(" :\t"))[-1] for date in line.dates)
        return any(
            is_one_of(self._date_labels, label)
            or (lexicon.DATE_LABEL.search(label) and not lexicon.OTHER_DATE.search(label))
            for label in (plain(text).strip() for text in before)
        )


def _date_labels(form: Form) -> set[str]:
    """The labels of the date that each part has for itself."""
    name, _, column = (form.dated_by or "").partition(".")
    dating = [field for field in form.fields.values() if field.per_part and field.type == "date"]
    if name in form.fields:
        dating.append(form.fields[name].columns.get(column, form.fields[name]))
    return {label.strip(" :") for field in dating for label in field.labels}
