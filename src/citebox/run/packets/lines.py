"""A packet's lines, each with what its own text says of it: a title, a caption, prose, a signature."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from citebox import values
from citebox.model.document import Document
from citebox.model.part import Point
from citebox.text import lexicon
from citebox.text.folding import unaccented

_LINE = re.compile(r"[^\n\r\f]*[^\s][^\n\r\f]*")
_DIVIDER = re.compile(r"\s*([-=*~#•—─═])(?: ?\1){2,}\s*|\s*_{50,}\s*")
_CAPTION = re.compile(r"([^\W\d_][^:\t]{0,32}?)\s*:(?!//)\s*(.*)")
_ORNAMENT = " \t-=*~#_|[]<>—─═"
_TITLE_WORDS = 10
_KIND = lexicon.regex(
    r"\b@document_kinds(?=\W*$| (?:of|and|for|with|in|to|no|number)\b|,? ?[#\d(/&])|\b@leading_document_kinds\b"
)
"""What a title calls its document. In English that is its head noun: "Order Dates" is no order."""
_CLAUSE = re.compile(r"(?:[a-z]|[ivx]{2,4})\. \w")
"""How a lettered clause begins."""
_CLOSING = lexicon.regex("@closings")
_PAGE_NUMBER = lexicon.regex(
    r"(?:^|\t|  |[-|,(] ?)@page_words ?(\d{1,3})(?: ?(?:of|de|/) ?(\d{1,3}))?\W*(?:$|\t)"
    r"|\b(?:page|pagina) (\d{1,3}) (?:of|de) (\d{1,3})\b|^- ?(\d{1,3}) ?-$"
)

# These too are matched against folded text.
NUMBER = lexicon.expand(
    r"(?:(?:no|nro|num|numero|number|n)\b\W{0,2})?[#\s:]*(\d[\d,/-]*(?:\.?[a-z]{1,3}\b)?|@entry_numbers\b)"
)
ENTRY = lexicon.regex(rf"(@entry_kinds)\b\.? ?{NUMBER}|(@entry_numbers|\d+\.?[a-z]{{1,3}}) (@entry_kinds)\b")
"""The heading of a numbered entry. Its groups are the kind and the number, or else the number and the kind."""
KIND_WORD = lexicon.regex(r"\b(?:@document_kinds|@leading_document_kinds)\b")
CONTINUED = lexicon.regex(r"\b@continuation_marks(?!\w)")
BOOK = lexicon.regex(r"\b@book_words\b")
DATE_CAPTION = lexicon.regex(r"\b@date_captions\b")


def folded(text: str) -> str:
    """`text` in lower case and without accents, as the patterns here expect it."""
    return unaccented(text).replace("’", "'").replace("°", "o")


@dataclass(frozen=True)
class PacketLine:
    """One line of text that is not empty."""

    raw: str
    point: Point
    page: int
    """The number of its page, counting also those that a text file marks with a form feed."""
    row: int
    """How many lines stand above it on its page."""
    is_set_apart: bool
    """An empty line or the top of a page comes before it."""

    @cached_property
    def text(self) -> str:
        """The start of the line, without the dashes, stars or brackets around it."""
        return self.raw[:400].strip(_ORNAMENT)

    @cached_property
    def folded(self) -> str:
        """`text` folded, with single spaces."""
        return " ".join(folded(self.text).split())

    @cached_property
    def is_divider(self) -> bool:
        """Whether it is only a row of dashes, stars or the like."""
        return bool(_DIVIDER.fullmatch(self.raw))

    @cached_property
    def is_banner(self) -> bool:
        """Whether it is a title within a divider, as in `=== Note 2 ===`."""
        return bool(re.match(r"\s*([-=*~#])\1\1.*\w.*\1\1\1\s*$", self.raw[:400]))

    @cached_property
    def caption(self) -> str | None:
        """The folded words before the colon, in a line such as `Name: Ann Lee`."""
        found = _CAPTION.match(self.folded)
        return found[1] if found and found[2] and len(found[1].split()) <= 4 else None

    @cached_property
    def heading(self) -> str | None:
        """The line if it is set as a title, or its start if a dash or a gap parts that from the rest."""
        head = re.split(r"\s[-–—|]\s|\t|\s{3,}|\s\(", self.text, maxsplit=1)[0].strip()
        words = head.split()
        if not 0 < len(words) <= _TITLE_WORDS or not head[0].isalpha() or re.search(r"[:;]|,$", head):
            return None
        is_set = head.isupper() or all(not word[0].islower() or word in lexicon.TITLE_CASE_EXCEPTIONS for word in words)
        is_bare = head == self.text and self.is_set_apart and len(words) <= 5 and head[0].isupper()
        is_whole = words[-1].lower() not in lexicon.TITLE_CASE_EXCEPTIONS or len(words[-1]) == 1
        return folded(head) if is_whole and (head.isupper() or ((is_set or is_bare) and head[-1] != ".")) else None

    @cached_property
    def names_kind(self) -> bool:
        """Whether it is a title that says what kind of document follows, and not the first cell of a row."""
        names = self.heading and _KIND.search(self.heading) and not _CLAUSE.match(self.folded)
        return bool(names) and self.text.count("\t") < 2

    @cached_property
    def shape(self) -> str:
        """What stays the same from one document's header to the next."""
        return self.caption or re.sub(r"\d+", "0", self.heading or self.folded)

    @cached_property
    def is_prose(self) -> bool:
        words = self.folded.split()
        return len(words) >= 5 and not self.heading and (len(words) >= 12 or not self.caption)

    @cached_property
    def runs_on(self) -> bool:
        """Whether its sentence goes on in the next line."""
        last = self.folded.rpartition(" ")[2]
        if self.is_divider or (self.heading and len(self.text) < 50):
            return False
        return last in lexicon.TITLE_CASE_EXCEPTIONS or last.endswith(",") or (self.is_prose and last[-1:].isalpha())

    @cached_property
    def closes(self) -> bool:
        """Whether it has a phrase that closes a document, such as "signed by"."""
        return bool(_CLOSING.search(self.folded or self.raw.strip()))

    @cached_property
    def dates(self) -> list[values.Mention]:
        return values.find("date", self.text, None) if re.search(r"\d|mil|thousand", self.folded) else []

    @cached_property
    def page_number(self) -> tuple[int, int | None] | None:
        """The page number that the line prints, and the count of pages if it gives one."""
        found = _PAGE_NUMBER.search(folded(self.raw[:400]).strip())
        if not found or (BOOK.search(self.folded) and not (found[2] or found[4])):
            return None
        count = found[2] or found[4]
        return int(found[1] or found[3] or found[5]), int(count) if count else None


def lines_of(document: Document) -> Iterator[PacketLine]:
    """The document's lines that are not empty, in order."""
    number = 0
    for page in document.pages:
        number, row, end = number + 1, 0, 0
        for found in _LINE.finditer(page.text):
            gap = page.text[end : found.start()]
            if "\f" in gap and row:
                number, row = number + 1, 0
            is_set_apart = row == 0 or max(gap.count("\n"), gap.count("\r")) > 1
            yield PacketLine(found[0], Point(page.number, found.start()), number, row, is_set_apart)
            row, end = row + 1, found.end()
