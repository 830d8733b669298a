"""How a line stands among the others: in a header, after a divider or a signature, on a numbered page."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from citebox.run.packets.lines import ENTRY, PacketLine
from citebox.text import lexicon

HEADER_LINES = 8
EDGE_LINES = 4
_SIGNATURE_LINES = 14
_VENUE = lexicon.regex("@venue_headings")
_OPENER = lexicon.regex("@document_openers")
_ATTACHMENT = lexicon.regex(r"@attachment_headings\b")
_ATTESTATION = lexicon.regex("@attestation_headings")
_SIGNATURE_CAPTION = lexicon.regex("(?:print(?:ed)? )?@signature_captions$")


class PacketLayout:
    """A packet's lines, with the tests that look at a line's neighbours. Each takes the line's index, `at`."""

    def __init__(self, lines: Sequence[PacketLine]) -> None:
        self.lines = lines
        self.pages: dict[int, list[PacketLine]] = defaultdict(list)
        for line in lines:
            self.pages[line.page].append(line)
        self.numbers = _page_numbers(self.pages) if len(self.pages) > 1 else {}
        """Each page's printed number and count. A text file without form feeds has no pages to number."""

    def header(self, at: int) -> list[PacketLine]:
        """The titles and captioned values from `at` on, up to the first prose."""
        header: list[PacketLine] = []
        for line in self.lines[at : at + HEADER_LINES]:
            if line.is_prose or line.closes or (line.is_set_apart and any(one.caption for one in header)):
                break
            if not line.is_divider:
                header.append(line)
        return header

    def following(self, at: int, characters: int) -> Iterator[PacketLine]:
        """The lines from `at` on that hold about so many characters."""
        for line in self.lines[at : at + 40]:
            yield line
            if (characters := characters - len(line.raw)) <= 0:
                return

    def opens(self, at: int) -> bool:
        """Whether an opening formula stands here."""
        return bool(_OPENER.match(" ".join(line.folded for line in self.following(at, 160))))

    def has_body(self, at: int, least: int = 6) -> bool:
        """Whether at least `least` characters of text follow, other than headings and signatures."""
        written = (line for line in self.following(at, 600) if not line.heading and not line.closes)
        return sum(len(line.text) for line in written if not _SIGNATURE_CAPTION.match(line.caption or "")) >= least

    def is_in_signature_block(self, at: int) -> bool:
        """Whether the line is in a signature block, whose blanks, dates and firms look like a document's head."""
        below = self.lines[at : at + 3]
        signs = any(_SIGNATURE_CAPTION.match(line.caption or line.folded.partition(" -")[0]) for line in below)
        return (
            signs and self.follows_closing(at) and not any(line.is_prose for line in self.lines[at : at + HEADER_LINES])
        )

    def begins_block(self, at: int) -> bool:
        """Whether the line begins something, and is not the rest of a sentence."""
        line = self.lines[at]
        if line.text[:1].islower() and not line.caption:
            return False
        if at == 0 or line.is_banner or line.caption or not self.lines[at - 1].runs_on:
            return True
        return line.is_set_apart and (line.row > 0 or not line.is_prose)

    def is_attached(self, at: int) -> bool:
        """Whether the line, or a heading next to it, marks an exhibit or the like."""
        line = self.lines[at]
        above = []
        for one in reversed(self.lines[max(at - EDGE_LINES, 0) : at]):
            if not one.heading and not one.text.isupper():
                break
            above.append(one)
        below = self.header(at)[1:3] if line.row == 0 and not line.names_kind else []
        marks = [one for one in (*above, *below) if not one.closes and not _VENUE.search(one.folded)]
        marks = [one for one in marks if not _ATTESTATION.match(one.folded)]
        return any(_ATTACHMENT.match(one.folded) for one in (line, *marks))

    def follows_divider(self, at: int) -> bool:
        """Whether a line of dashes or the like parts this line from the text above.

        One right under a title only underlines it.
        """
        if self.lines[at].is_banner:
            return True
        if at < 2 or not self.lines[at - 1].is_divider:
            return False
        divider, above = self.lines[at - 1], self.lines[at - 2]
        is_boxed = at >= 3 and self.lines[at - 3].is_divider
        return divider.is_set_apart or above.closes or not (is_boxed or (above.heading and above.is_set_apart))

    def follows_closing(self, at: int) -> bool:
        """Whether a signature or another closing phrase stands a few lines above."""
        return any(line.closes for line in self.lines[max(at - _SIGNATURE_LINES, 0) : at])

    def is_running_header(self, at: int) -> bool:
        """Whether the line heads this page only as it heads the others, with nothing new in its header."""
        line = self.lines[at]
        others = [one for page in (line.page - 1, line.page - 2) for one in self.pages.get(page, ())]
        later = self.pages.get(line.page + 1, ())[:EDGE_LINES] if not line.names_kind else ()
        if all(one.shape != line.shape for one in (*others, *later)) or ENTRY.match(line.folded):
            return False
        header = self.header(at)
        dates = {date.value for one in header for date in one.dates}
        if dates:
            return dates <= {date.value for one in (*others, *later) for date in one.dates} and not self._is_new_note(
                at
            )
        if self.numbers.get(line.page, (1,))[0] > 1 and not self.follows_closing(at):
            return True
        body = at + len(header)
        goes_on = body < len(self.lines) and self.lines[body].text[:1].islower()
        is_dated = any(one.dates for one in self.following(body, 200))
        return goes_on or not (is_dated or self.opens(body) or self.follows_closing(at))

    def _is_new_note(self, at: int) -> bool:
        """Whether a repeated header begins another note of the same day: its time or author differs, or the first note
        is signed.
        """
        line = self.lines[at]
        if self.numbers.get(line.page, (1,))[0] > 1 and not self.follows_closing(at):
            return False
        before = {one.caption: one.folded for one in reversed(self.pages.get(line.page - 1, ())) if one.caption}
        captioned = [one for one in self.header(at) if one.caption in before and not one.page_number]
        return (self.follows_closing(at) and bool(captioned or line.names_kind)) or any(
            before[one.caption] != one.folded for one in captioned if one.caption
        )


def _page_numbers(pages: dict[int, list[PacketLine]]) -> dict[int, tuple[int, int | None]]:
    """For each page that prints its number: that number, and the count of pages if it is printed too."""
    numbers = {}
    for page, lines in pages.items():
        edges = {*lines[:EDGE_LINES], *lines[-EDGE_LINES:]}
        found = [(line, line.page_number) for line in lines if "pag" in line.folded or line in edges]
        # "Page 2 of 3" is the page's own wherever it stands, unless a sentence cites it.
        own = [number for line, number in found if number and (line in edges or (number[1] and not line.is_prose))]
        if own:
            numbers[page] = min(own, key=lambda number: number[0])
    return numbers
