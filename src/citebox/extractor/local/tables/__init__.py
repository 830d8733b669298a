"""Answers a form's table from the tables that the pages print.

`printed` lists a page's rows, `headers` matches the form's columns to their headings, `rows` reads one row's cells,
`kinds` tells items from sums and headings, and `outline` joins rows to the lines that belong to them. `body` does all
that under one header, and `reader` for a whole document. `guesses` matches the columns that no heading names, and
`nested` reads a table whose rows hold lists.
"""

from collections.abc import Mapping, Sequence

from citebox.extractor.local.claims import claim
from citebox.extractor.local.cues import FieldQuery, query_for
from citebox.extractor.local.document import PreparedDocument
from citebox.extractor.local.sentence_tables import rows_from_sentences
from citebox.extractor.local.tables.headerless import rows_without_header
from citebox.extractor.local.tables.reader import TableReader
from citebox.extractor.local.tables.rows import FULL_ROW, CellValue, TableRow
from citebox.model.cell import Reason
from citebox.model.claim import Answer, Claim
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.verify.reasons import in_quotes

NO_TABLE = Reason(
    code="needs_model",
    text="No table has the headings that the form gives these columns, so it needs a person or a language model.",
)
_SURE, _UNSURE = 0.9, 0.65
_LINES_NAMED = 5


def answer_table(table: Field, documents: Sequence[PreparedDocument]) -> Answer:
    """The table's rows in all of the documents, with a reason for each line that could not be accounted for.

    Where no header is found, it tries priced lines that add up to a total, and then sentences.
    """
    columns = [query_for(name, column) for name, column in table.columns.items()]
    readers = [TableReader(document, columns, table) for document in documents]
    read = {reader: reader.read() for reader in readers}
    rows = [_in_doubt_if_sparse(claims_of(row), row, table) for own in read.values() for row in own]
    unheaded = [reader.document for reader in readers if not reader.is_headed]
    rows += [row for document in unheaded for row in rows_without_header(table, document)]
    is_accounted_for = bool(rows)  # by the reader's account of each line, or by a sum
    rows = rows or [row for document in unheaded for row in rows_from_sentences(table, document)]
    if rows:
        return Answer(rows=tuple(rows), gaps=gaps_of(read), is_exhaustive=is_accounted_for)
    if len(unheaded) < len(readers):
        text = "The table's headings are printed, but no row could be read under them."
        return Answer(gaps=(Reason(code="unanswered", text=text),))
    return Answer(gaps=(NO_TABLE,) if any(each.layouts for each in documents) else ())


def without_rivals_rows(answers: Mapping[str, Answer], tables: Mapping[str, Field]) -> dict[str, Answer]:
    """The answers, less the rows of which another table takes every cell and more, unless labels asked for them.

    A schema's jobs and its degrees both have a start and an end, and a table of degrees is none of jobs.
    """
    places = {
        name: [{(one.document, one.page, one.span) for one in row.values()} for row in answers[name].rows]
        for name in tables
    }
    widest: dict[object, int] = {}
    for row in (row for rows in places.values() for row in rows):
        widest |= {place: max(len(row), widest.get(place, 0)) for place in row}
    kept = dict(answers)
    for name in (name for name, table in tables.items() if not any(one.captions for one in table.columns.values())):
        rows = zip(answers[name].rows, places[name], strict=True)
        own = tuple(row for row, at in rows if any(widest[place] == len(at) for place in at))
        if len(own) < len(places[name]):
            kept[name] = answers[name].model_copy(update={"rows": own, "gaps": (*answers[name].gaps, NO_TABLE)})
    return kept


def gaps_of(read: Mapping[TableReader, Sequence[TableRow]]) -> tuple[Reason, ...]:
    """Why the rows that each reader gave may not be all: lines that were passed over, and columns with no heading."""
    unmatched = (_unmatched(query, reader) for reader, own in read.items() for query in reader.unmatched(own))
    return (*_missed([row for reader in read for row in reader.missed]), *unmatched)


def _missed(rows: Sequence[TableRow]) -> tuple[Reason, ...]:
    """The reasons given for the lines that may be rows."""
    texts = [
        f"{in_quotes(row.printed.text)} on page {row.layout.page.number} of {row.layout.document.name} "
        "may be a row, but was not read as one."
        for row in rows[:_LINES_NAMED]
    ]
    if len(rows) > _LINES_NAMED:
        texts.append(f"In all, {len(rows)} lines may be rows, but were not read as such.")
    return tuple(Reason(code="unanswered", text=text) for text in texts)


def _unmatched(query: FieldQuery, reader: TableReader) -> Reason:
    column, document = in_quotes(query.field.heading(query.name)), reader.document.source.name
    text = f"No heading in {document} matches the column {column}. If it is printed, add its heading to its labels."
    return Reason(code="unanswered", text=text)


def claims_of(row: TableRow) -> dict[str, Claim]:
    """A claim for each of a row's cells. Its heading vouches for it if the row is full and in no doubt."""
    is_full = 2 * len(row.cells) > min(len(row.header.names), FULL_ROW + 1)
    is_sure = is_full and row.tidy and not row.guessed
    # The verifier refuses what is unreadable, so that the cell is not taken for an empty one.
    cells = row.unreadable | row.cells
    return {name: _claim(cell, is_sure and name not in row.doubted) for name, cell in cells.items()}


def _in_doubt_if_sparse(claims: dict[str, Claim], row: TableRow, table: Field) -> dict[str, Claim]:
    """A row's claims, in doubt if its table has few of the form's columns, and those only by their names."""
    if 3 * len(row.header.names) > len(table.columns) or any(column.captions for column in table.columns.values()):
        return claims
    return {
        name: one.doubted("Its table has few of the columns asked for, so it may be another.")
        for name, one in claims.items()
    }


def _claim(cell: CellValue, is_sure: bool) -> Claim:
    spans = sorted(cell.spans)
    whole = Span(spans[0].start, spans[-1].end)
    made = claim(cell.layout, cell.value, whole, whole, _SURE if is_sure else _UNSURE)
    made = made.model_copy(update={"methods": ("caption",)}) if is_sure else made
    if len(spans) == 1 or made.span is None:
        return made
    runs = tuple(Span(start - made.span.start, end - made.span.start) for start, end in spans)
    return made.model_copy(update={"runs": runs})
