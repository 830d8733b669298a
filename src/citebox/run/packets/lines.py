"""A document's lines, each with what its shape and its surroundings say of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from citebox import values
from citebox.model.document import Document
from citebox.model.part import Point
from citebox.run.packets import lexicon
from citebox.text.folding import unaccented

_LINE = re.compile(r"[^\n\r\f]*[^\s][^\n\r\f]*")
_RULE = re.compile(r"\s*([-=*~#•—─═])(?: ?\1){2,}\s*|\s*_{50,}\s*")
_LABEL = re.compile(r"([^\W\d_][^:\t]{0,32}?)\s*:(?!//)\s*(.*)")
_ORNAMENT = " \t-=*~#_|[]<>—─═"
_TITLE_WORDS = 10


def plain(text: str) -> str:
    return unaccented(text).replace("’", "'").replace("°", "o")


@dataclass(frozen=True)
class Line:
    raw: str
    point: Point
    sheet: int
    """Counts pages, also those that a text file marks with a form feed."""
    row: int
    """How many lines stand above it on its page."""
    apart: bool
    """An empty line or the top of a page comes before it."""

    @cached_property
    def text(self) -> str:
        return self.raw[:400].strip(_ORNAMENT)

    @cached_property
    def plain(self) -> str:
        return " ".join(plain(self.text).split())

    @cached_property
    def is_rule(self) -> bool:
        return bool(_RULE.fullmatch(self.raw))

    @cached_property
    def is_banner(self) -> bool:
        """A title within a rule, as in `=== Note 2 ===`."""
        return bool(re.match(r"\s*([-=*~#])\1\1.*\w.*\1\1\1\s*$", self.raw[:400]))

    @cached_property
    def label(self) -> str | None:
        """What a line such as `Patient: Ann Lee` gives."""
        found = _LABEL.match(self.plain)
        return found[1] if found and found[2] and len(found[1].split()) <= 4 else None

    @cached_property
    def heading(self) -> str | None:
        """The line if it is set as a title, or its start if a dash or a gap parts that from the rest."""
        head = re.split(r"\s[-–—|]\s|\t|\s{3,}|\s\(", self.text, maxsplit=1)[0].strip()
        words = head.split()
        if not 0 < len(words) <= _TITLE_WORDS or not head[0].isalpha() or re.search(r"[:;]|,$", head):
            return None
        is_set = head.isupper() or all(not word[0].islower() or word in lexicon.SMALL_WORDS for word in words)
        is_bare = head == self.text and self.apart and len(words) <= 5 and head[0].isupper()
        is_whole = words[-1].lower() not in lexicon.SMALL_WORDS or len(words[-1]) == 1
        return plain(head) if is_whole and (head.isupper() or ((is_set or is_bare) and head[-1] != ".")) else None

    @cached_property
    def names_kind(self) -> bool:
        """Whether it is a title that says what kind of document follows, and not the first cell of a row."""
        names = self.heading and lexicon.KIND.search(self.heading) and not lexicon.CLAUSE.match(self.plain)
        return bool(names) and self.text.count("\t") < 2

    @cached_property
    def shape(self) -> str:
        """What stays the same from one document's header to the next."""
        return self.label or re.sub(r"\d+", "0", self.heading or self.plain)

    @cached_property
    def is_prose(self) -> bool:
        words = self.plain.split()
        return len(words) >= 5 and not self.heading and (len(words) >= 12 or not self.label)

    @cached_property
    def runs_on(self) -> bool:
        """Its sentence goes on in the next line."""
        last = self.plain.rpartition(" ")[2]
        if self.is_rule or (self.heading and len(self.text) < 50):
            return False
        return last in lexicon.SMALL_WORDS or last.endswith(",") or (self.is_prose and last[-1:].isalpha())

    @cached_property
    def closes(self) -> bool:
        return bool(lexicon.CLOSING.search(self.plain or self.raw.strip()))

    @cached_property
    def dates(self) -> list[values.Mention]:
        return values.find("date", self.text, None) if re.search(r"\d|mil|thousand", self.plain) else []

    @cached_property
    def page_number(self) -> tuple[int, int | None] | None:
        """The page's number, and how many pages there are."""
        found = lexicon.PAGE_NUMBER.search(plain(self.raw[:400]).strip())
        if not found or (lexicon.BOOK.search(self.plain) and not (found[2] or found[4])):
            return None
        count = found[2] or found[4]
        return int(found[1] or found[3] or found[5]), int(count) if count else None


def lines_of(document: Document) -> Iterator[Line]:
    sheet = 0
    for page in document.pages:
        sheet, row, end = sheet + 1, 0, 0
        for found in _LINE.finditer(page.text):
            gap = page.text[end : found.start()]
            if "\f" in gap and row:
                sheet, row = sheet + 1, 0
            apart = row == 0 or max(gap.count("\n"), gap.count("\r")) > 1
            yield Line(found[0], Point(page.number, found.start()), sheet, row, apart)
            row, end = row + 1, found.end()
