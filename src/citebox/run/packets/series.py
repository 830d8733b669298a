"""Entries that come in a series: numbered ones, as in a register, and dated ones, as in a log."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from citebox.run.packets import lexicon
from citebox.run.packets.layout import Layout
from citebox.run.packets.lines import Line

_NOTES = ("note", "nota")
_RECORDED = re.compile(r"\b(?:recorded|of record|see|inscrit\w)\b")


def numbered_entries(layout: Layout) -> set[int]:
    """The lines of the first series: an entry may open with the number of the paper that it records."""
    series: dict[str, dict[str, int]] = defaultdict(dict)
    for at, line in enumerate(layout.lines):
        found = lexicon.ENTRY.match(line.plain)
        if found and layout.stands_free(at) and not lexicon.CONTINUED.search(line.plain):
            rest = line.plain[found.end() :].strip()
            is_label = re.match(r"\w+ ?:", line.plain) and found[1] in (*_NOTES, "visit", "encounter")
            is_sentence = line.text[-len(rest) :][:1].islower() and not re.match(r"(?:of|de) \d|bis\b", rest)
            if not is_label and not (rest and is_sentence):
                series[found[1] or found[4]].setdefault(found[2] or found[3], at)
    for noun, entries in series.items():
        # Footnotes, the notes to accounts and the visits of a plan come after the text that they belong to.
        before = layout.lines[: min(entries.values())]
        is_late = noun in (*_NOTES, "visit") and sum(line.is_prose for line in before) > 2
        if len(entries) > 1 and not is_late:
            return set(entries.values())
    return set()


def dated_entries(layout: Layout, dates_it: Callable[[Line], bool]) -> set[int]:
    """Under prose or a dated header, lines that begin with a date only tell a history."""
    lines = layout.lines
    found = [at for at, line in enumerate(lines) if _begins_with_date(line) and layout.stands_free(at)]
    if (
        not found
        or _is_under_label(lines, found[0])
        or any(line.is_prose or dates_it(line) for line in lines[: found[0]])
    ):
        return set()
    found = [at for at in found if at == found[0] or lines[at].row > 2 or not layout.is_running(at)]
    apart = [at for at in found if lines[at].apart or layout.follows_rule(at)]
    is_table = any("\t" in lines[at].text and at + 1 in found for at in found)
    chosen = apart if len(apart) > 1 else [] if is_table else found
    return set(chosen) if len({lines[at].dates[0].value for at in chosen}) > 1 else set()


def _is_under_label(lines: Sequence[Line], at: int) -> bool:
    above = lines[at - 1]
    return at > 0 and not above.dates and len(above.text) < 40 and bool(lexicon.DATE_LABEL.search(above.plain))


def is_mention(line: Line) -> bool:
    """Whether the line says where another document is recorded, as a margin note or a list of exceptions does."""
    cites_book = lexicon.BOOK.search(line.plain) and _RECORDED.search(line.plain[:80])
    return bool(cites_book) and not lexicon.ENTRY.match(line.plain)


def _begins_with_date(line: Line) -> bool:
    if not re.search(r"\d", line.plain[:24]) or not line.dates or len(str(line.dates[0].value)) < len("2024-01-01"):
        return False
    return bool(re.fullmatch(r"(?:[^\W\d]+day,? )?", line.text[: line.dates[0].span.start]))
