"""One side's table of a table from `prose`, with the names that the form in `read_as` found in each formal paper."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from citebox.model.claim import Answer, Claim
from citebox.model.form import Field
from citebox.run.stages.part_finder import PartFinder
from citebox.text.folding import key_of
from citebox.text.phrases.search import find_phrases
from citebox.verify.acceptance import meaning_witnesses

Row = dict[str, Claim]
READ_OTHERWISE = "Another reading of the document gives a different one."
NOT_READ_SO = "Only one of two readings of the document gives it."
_ALIKE = 75
"""How alike, out of 100, two readings of one name are."""
_DESCRIPTION = 120
"""How many characters may stand between a name and another that describes it."""


class PaperSide(NamedTuple):
    """The names that were read for one side of a paper."""

    read: Answer
    opening: Claim
    clauses: Sequence[Claim]
    """The openings of the paper's further rows, which keep the parties that the patterns found from there on."""


def on_its_own(asked: Claim, agreeing: Claim | None = None) -> Claim:
    """The other form's claim, which skips review only if it or the patterns' same claim has a witness by itself.

    Half a witness from each is none: both go by the same words. Nor is a second reader, who has another question.
    """
    if agreeing and meaning_witnesses(agreeing.vouchers):
        asked = asked.model_copy(update={"methods": tuple(dict.fromkeys((*asked.methods, *agreeing.vouchers)))})
    return asked if meaning_witnesses(asked.methods) else asked.doubted("Only one reader chose it.")


def side_table(
    told: Answer, table: Field, papers: Mapping[int, PaperSide], parts: PartFinder, *, is_all: bool
) -> Answer:
    """The patterns' table, with each paper's names in place of those that they found there.

    `papers` are by part. With `is_all`, nothing but they has parties.
    """
    column, rows = next(iter(table.columns)), list[Row]()
    own: dict[int, list[Row]] = defaultdict(list)
    for row in told.rows:
        part = parts.of(row[column])
        if part is None or part not in papers or _is_in_a_clause(row[column], papers[part]):
            rows.append(row)
        else:
            own[part].append(row)
    lacking = []
    for part, paper in papers.items():
        chosen, is_whole = _parties(paper, own[part], table, parts, part)
        rows += chosen
        lacking += [] if is_whole else [paper.read]
    return Answer(
        rows=tuple(rows),
        gaps=told.gaps,
        is_exhaustive=not lacking and (is_all or told.is_exhaustive),
        likeliest=next((answer.likeliest for answer in lacking if answer.likeliest), None),
    )


def _parties(
    paper: PaperSide, told: Sequence[Row], table: Field, parts: PartFinder, part: int
) -> tuple[list[Row], bool]:
    """The rows for one side of one paper, and whether they are known to be all."""
    column, read = next(iter(table.columns)), paper.read
    if not read.claims:
        return [row | {column: row[column].doubted(NOT_READ_SO)} for row in told], False
    rows = [_party(name, told, column, paper) for name in read.claims]
    others = [row[column] for row in told if not any(_likeness(row[column], name) >= _ALIKE for name in read.claims)]
    for row in rows:
        row |= _described(row[column], others, table, parts, part)
    witnessed = {_key(row[column]) for row in told if meaning_witnesses(row[column].vouchers)}
    listed = {_key(claim) for row in rows for claim in row.values()}
    is_borne_out = len(witnessed) == len(told) and witnessed == {*map(_key, read.claims)}
    return rows, is_borne_out or (read.is_exhaustive and witnessed <= listed)


def _party(name: Claim, told: Sequence[Row], column: str, paper: PaperSide) -> Row:
    """A party's row, with the share, alias and so on that the patterns found for that name.

    A row is tied to its paper by its place, so a name that was read outside the paper's own words takes theirs.
    """
    row = max(told, key=lambda row: _likeness(row[column], name), default=None)
    if row is None or _likeness(row[column], name) < _ALIKE:
        return {column: on_its_own(name)}
    twin, is_same = row[column], _key(row[column]) == _key(name)
    name = on_its_own(name, twin if is_same else None)
    if _is_in_a_clause(name, paper) or (is_same and _place(name) < _place(paper.opening)):
        name = twin.model_copy(update={"methods": name.methods, "doubt": name.doubt})
    return row | {column: name if is_same or _key(name) != _key(twin) else name.doubted(READ_OTHERWISE)}


def _described(name: Claim, others: Sequence[Claim], table: Field, parts: PartFinder, part: int) -> Row:
    """The columns whose caption leads from a party to one of the other names, as "executor of" does."""
    found: Row = {}
    for other in others:
        if not (name.span and other.span and name.page and name.page == other.page):
            continue
        between = parts.views[part].source.page(name.page).text[name.span.end : other.span.start]
        for key, column in table.columns.items() if len(between) <= _DESCRIPTION else ():
            leads = (hit.span.end for hit in find_phrases(column.captions, between))
            if column.type == "name" and any(not between[end:].strip() for end in leads):
                found.setdefault(key, other)
    return found


def _is_in_a_clause(name: Claim, paper: PaperSide) -> bool:
    return any(_place(name) >= _place(clause) for clause in paper.clauses)


def _place(claim: Claim) -> tuple[int, int]:
    return claim.page or 0, claim.span.start if claim.span else 0


def _likeness(one: Claim, other: Claim) -> float:
    return ratio(_key(one), _key(other))


def _key(name: Claim) -> str:
    return key_of(str(name.value))
