"""Which PHQ-9 scores count, and on which day each was taken."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from citebox.model.case import CaseDocument
from citebox.rules.arithmetic import days_of
from citebox.rules.facts import Fact, Facts, Row, Rows, fact, gap_of, many, membership, missing
from citebox.rules.scope import part_at

_REPLACED = "A later score in the same note counts instead."
_TOO_EARLY = "It was taken on or before the index date."
_REPEATED = "It repeats a score that is already counted."
_UNDATED = "It is from an earlier visit, whose date is not given."
_MAY_COUNT = "An earlier PHQ-9 of {score} would raise the band if it was taken after the index date. Give its day."


class DatedScore(NamedTuple):
    """A score's row, the day on which it was taken, and why it does not count if it does not."""

    row: Row
    day: Fact
    left_out: str | None = None

    @property
    def value(self) -> int:
        """The total."""
        value = self.row["score"].value
        assert isinstance(value, int)
        return value


def scores_that_count(scores: Rows, note_dates: Facts, index_date: Fact, *, documents: Sequence[CaseDocument]) -> Rows:
    """The scores that were taken after the index date, each once and in the order of their days."""
    weighed = _weighed(scores, note_dates, index_date, documents)
    counted = sorted((one for one in weighed if not one.left_out), key=lambda one: _days(one.day) or (date.max,))
    # What says whether a score is this visit's decides whether it counts, so a doubt about that is one about the list.
    deciding = [cell for one in weighed for cell in one.row.values() if cell.in_doubt]
    rows = ({"date": one.day, "score": one.row["score"]} for one in counted)
    result = many(rows, membership(scores), deciding, gap="unknown" if gap_of(scores) == "unknown" else None)
    band = max((_band(one.value) for one in counted), default=-1)
    for one in weighed:
        if one.left_out == _UNDATED and _band(one.value) > band and not one.row["date"].confirmed:
            doubted = many(result, membership(result), one.row["date"], gap=result.gap)
            result = doubted.doubted(_MAY_COUNT.format(score=one.value), one.row["date"])
    return result


def scores_set_aside(scores: Rows, note_dates: Facts, index_date: Fact, *, documents: Sequence[CaseDocument]) -> Rows:
    """The scores that do not count, each with the reason."""
    weighed = _weighed(scores, note_dates, index_date, documents)
    return many({"score": one.row["score"], "why": fact(one.left_out, _dating(one))} for one in weighed if one.left_out)


def _dating(score: DatedScore) -> list[Fact]:
    return [cell for cell in (score.row["date"], score.row["timing"]) if cell.value is not None] or [score.row["score"]]


def _weighed(scores: Rows, note_dates: Facts, index_date: Fact, documents: Sequence[CaseDocument]) -> list[DatedScore]:
    """Every score with its day, and with the reason if it does not count."""

    def note_of(cell: Fact) -> object:
        found = part_at(documents, cell.homes[0]) if cell.homes else None
        return (found[0].id, found[1].start) if found else cell.paths

    dates = {note_of(day): day for day in note_dates}
    notes: dict[object, list[Row]] = {}
    for row in sorted((row for row in scores if row["score"].value is not None), key=_position):
        notes.setdefault(note_of(row["score"]), []).append(row)
    own, carried = [], []
    for note, rows in notes.items():
        day = dates.get(note, missing())
        here = [row for row in rows if _is_of_the_note(row, day)]
        own += [DatedScore(row, day, None if row is here[-1] else _REPLACED) for row in here]
        carried += [(row, day) for row in rows if not _is_of_the_note(row, day)]
    return own + list(_carried(carried, [one for one in own if not one.left_out], index_date))


def _position(row: Row) -> list[tuple[int, int]]:
    return [(place.page, (place.value_span or place.span).start) for place in row["score"].evidence[:1]]


def _is_of_the_note(row: Row, day: Fact) -> bool:
    if row["date"].value is None:
        return row["timing"].value != "earlier"
    return row["date"].value == day.value


def _carried(rows: Sequence[tuple[Row, Fact]], counted: list[DatedScore], index_date: Fact) -> Iterator[DatedScore]:
    """Weighs the scores that a note quotes from earlier visits.

    Dated ones come first, so that one with no date is known for a repeat of any of them.
    """
    index = _days(index_date)
    assert index
    for row, note_day in sorted(rows, key=lambda each: each[0]["date"].value is None):
        score, days = DatedScore(row, row["date"]), _days(row["date"])
        if days and days[1] <= index[1]:
            yield score._replace(left_out=_TOO_EARLY)
        elif any(other.value == score.value and _may_be(_days(other.day), days, _days(note_day)) for other in counted):
            yield score._replace(left_out=_REPEATED)
        elif days and days[0] > index[1]:
            counted.append(score)
            yield score
        else:
            yield score._replace(left_out=_UNDATED)


def _may_be(taken: tuple[date, date] | None, said: tuple[date, date] | None, noted: tuple[date, date] | None) -> bool:
    """Whether a score `taken` then may be the one that a note of the day `noted` puts at `said`."""
    if said:
        return taken is not None and said[0] <= taken[1] and taken[0] <= said[1]
    return taken is None or noted is None or taken[0] <= noted[1]


def _days(day: Fact) -> tuple[date, date] | None:
    return None if day.value is None else days_of(day.value)


def _band(score: int) -> int:
    return min(score // 5, 4)
