"""Entries that come in a series: numbered ones, as in a register, and dated ones, as in a log."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from citebox.run.packets.layout import PacketLayout
from citebox.run.packets.lines import BOOK, CONTINUED, DATE_CAPTION, ENTRY, PacketLine
from citebox.text import lexicon

_CITES = lexicon.regex(r"\b@citation_words\b")


def numbered_entries(layout: PacketLayout) -> set[int]:
    """The index of each line that heads an entry, such as "Entry 3".

    Only the first series counts, since an entry may open with the number of the document that it records.
    """
    series: dict[str, dict[str, int]] = defaultdict(dict)
    for at, line in enumerate(layout.lines):
        found = ENTRY.match(line.folded)
        if found and layout.begins_block(at) and not CONTINUED.search(line.folded):
            rest = line.folded[found.end() :].strip()
            is_caption = re.match(r"\w+ ?:", line.folded) and found[1] in lexicon.CAPTIONED_ENTRY_KINDS
            is_sentence = line.text[-len(rest) :][:1].islower() and not re.match(r"(?:of|de) \d|bis\b", rest)
            if not is_caption and not (rest and is_sentence):
                series[found[1] or found[4]].setdefault(found[2] or found[3], at)
    for noun, entries in series.items():
        # Footnotes, the notes to accounts and the visits of a plan come after the text that they belong to.
        before = layout.lines[: min(entries.values())]
        is_late = noun in lexicon.NOTE_KINDS and sum(line.is_prose for line in before) > 2
        if len(entries) > 1 and not is_late:
            return set(entries.values())
    return set()


def dated_entries(layout: PacketLayout, gives_own_date: Callable[[PacketLine], bool]) -> set[int]:
    """The index of each line that heads an entry with its date.

    Under prose or a dated header, such lines only tell a history.
    """
    lines = layout.lines
    found = [at for at, line in enumerate(lines) if _begins_with_date(line) and layout.begins_block(at)]
    if (
        not found
        or _is_under_caption(lines, found[0])
        or any(line.is_prose or gives_own_date(line) for line in lines[: found[0]])
    ):
        return set()
    found = [at for at in found if at == found[0] or lines[at].row > 2 or not layout.is_running_header(at)]
    is_set_apart = [at for at in found if lines[at].is_set_apart or layout.follows_divider(at)]
    is_table = any("\t" in lines[at].text and at + 1 in found for at in found)
    chosen = is_set_apart if len(is_set_apart) > 1 else [] if is_table else found
    return set(chosen) if len({lines[at].dates[0].value for at in chosen}) > 1 else set()


def _is_under_caption(lines: Sequence[PacketLine], at: int) -> bool:
    above = lines[at - 1]
    return at > 0 and not above.dates and len(above.text) < 40 and bool(DATE_CAPTION.search(above.folded))


def is_citation(line: PacketLine) -> bool:
    """Whether the line says where another document is recorded, as a margin note or a list of exceptions does."""
    cites_book = BOOK.search(line.folded) and _CITES.search(line.folded[:80])
    return bool(cites_book) and not ENTRY.match(line.folded)


def _begins_with_date(line: PacketLine) -> bool:
    if not re.search(r"\d", line.folded[:24]) or not line.dates or len(str(line.dates[0].value)) < len("2024-01-01"):
        return False
    return bool(re.fullmatch(r"(?:[^\W\d]+day,? )?", line.text[: line.dates[0].span.start]))
