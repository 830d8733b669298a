"""Builds a case's findings: values written for people, and citations numbered in reading order."""

from collections.abc import Iterable, Iterator, Mapping

from citebox.model.base import Value
from citebox.model.case import Dossier
from citebox.model.cell import Cell, Evidence, Items, Removed, Rival, Said, Table
from citebox.model.decision import ITEM
from citebox.model.form import Field
from citebox.model.nesting import PARENT, VALUE, numbered
from citebox.reports.citations import Citation, Role, RowPlace, WrittenValue
from citebox.reports.findings import CellEntry, ColumnHead, DecisionNote, Finding, Nesting, label_of
from citebox.reports.translations import Translation
from citebox.rules.nesting import holder_of
from citebox.text import lexicon
from citebox.values import written
from citebox.values.types import NUMBER_TYPES

NUMERIC = (*NUMBER_TYPES, "quantity")


def findings_of(dossier: Dossier, translation: Translation) -> tuple[Finding, ...]:
    """Returns the case's fields in order, with their cells and citations numbered."""
    builder = _FindingBuilder(dossier, translation)
    return tuple(
        builder.finding(f"field-{index}", name, dossier.form.fields[name], result)
        for index, (name, result) in enumerate(dossier.case.fields.items(), 1)
    )


class _FindingBuilder:
    """Builds findings, giving cells and citations their numbers.

    Anchors hold only numbers, because names come from users.
    """

    def __init__(self, dossier: Dossier, translation: Translation) -> None:
        self.documents = {document.id: document for document in dossier.documents}
        self.fields = dossier.case.fields
        self.locale = dossier.form.locale
        self.translation = translation
        self.cells = 0
        self.citations = 0

    def finding(self, anchor: str, name: str, field: Field, result: Cell | Items | Table) -> Finding:
        heading = field.heading(name)
        if isinstance(result, Cell):
            return Finding(name, anchor, heading, "cell", result, ((self.entry(name, heading, "", field, result),),))
        removed = tuple((one, self.removed_text(field, one)) for one in result.removed if one.values)
        if isinstance(result, Items):
            items = tuple(self.items(name, field, result.items))
            return Finding(
                name, anchor, heading, "prose" if field.type == "summary" else "list", result, items, (), removed
            )
        shown = {
            key: column
            for key, column in field.columns.items()
            if any(_is_shown(key, row) for row in result.rows) or key != PARENT
        }
        rows = tuple(tuple(self.row(name, field, shown, result, index)) for index in range(len(result.rows)))
        own = [column.own_heading(key) for key, column in shown.items()]
        columns = tuple(
            ColumnHead(
                short if own.count(short) == 1 and not _is_vague(short) else column.heading(key), column.type in NUMERIC
            )
            for short, (key, column) in zip(own, shown.items(), strict=True)
        )
        paths = tuple(result.row_path(name, index) for index in range(len(rows)))
        nesting = self.nesting(name, field, result)
        return Finding(name, anchor, heading, "table", result, rows, columns, removed, paths=paths, nesting=nesting)

    def nesting(self, name: str, field: Field, table: Table) -> Nesting:
        holders: dict[str, str] = {}
        if field.within and isinstance(outer := self.fields[field.within], Table):
            indexes = zip(table.paths, map(holder_of, table.rows), strict=True)
            holders = {path: outer.row_path(field.within, index) for path, index in indexes if index is not None}
        return Nesting(field.own_heading(name), field.within, field.lists, holders, VALUE in field.columns)

    def items(self, name: str, field: Field, cells: tuple[Cell, ...]) -> Iterator[tuple[CellEntry]]:
        for index, cell in enumerate(cells):
            noun = "sentence" if field.type == "summary" else "item"
            place = self.translation.translate(noun, number=index + 1) if len(cells) > 1 else ""
            yield (self.entry(f"{name}.{index}", field.heading(name), place, field, cell),)

    def row(
        self, name: str, field: Field, columns: Mapping[str, Field], table: Table, index: int
    ) -> Iterator[CellEntry | None]:
        row, number = table.rows[index], numbered(table.row_path(name, index))
        for key, column in columns.items():
            path = table.cell_path(name, index, key)
            place = self.translation.translate("row", number=number, column=column.heading(key))
            at = RowPlace(name, field.heading(name), number, column.heading(key))
            yield self.entry(path, at.heading, place, column, row[key], at) if _is_shown(key, row) else None

    def entry(
        self, path: str, heading: str, place: str, field: Field, cell: Cell, row: RowPlace | None = None
    ) -> CellEntry:
        self.cells += 1
        anchor, label = f"cell-{self.cells}", label_of(heading, place)

        doubts = cell.reasons if cell.needs_review else None

        def cite(value: Value | None, role: Role, places: Iterable[Evidence]) -> WrittenValue:
            text = None if value is None else self.written(field, value)
            citations = []
            for evidence in places:
                self.citations += 1
                document = self.documents[evidence.document]
                why = None if role == "alternative" else doubts
                review = cell.review if role == "value" else None
                accepted = self.translation.acceptance(cell) if role == "value" else None
                citations.append(
                    Citation(self.citations, anchor, label, text, role, why, evidence, document, row, review, accepted)
                )
            return WrittenValue(text, tuple(citations))

        rivals = [rival for rival in cell.rivals if cell.value is None or rival.value != cell.value]
        own = [evidence for evidence in cell.evidence if not any(evidence in rival.evidence for rival in rivals)]
        value = cite(
            cell.value, "rejected" if cell.status == "unsupported" else "value", own if cell.inputs is None else ()
        )
        cited_rivals = tuple(cite(rival.value, "rival", rival.evidence) for rival in rivals)
        alternatives = tuple(
            cite(other.value, "alternative", other.evidence[:1]) for other in _alternatives_to_show(cell)
        )
        decided = self.decided(field, cell)
        return CellEntry(anchor, path, heading, place, cell, value, cited_rivals, alternatives, decided, row)

    def decided(self, field: Field, cell: Cell) -> DecisionNote | None:
        if (review := cell.review) is None:
            return None
        before = None if review.before.matches(cell.said) else self.answer_text(field, review.before)
        return DecisionNote(review, before, self.answer_text(field, review.rerun) if review.rerun else None)

    def answer_text(self, field: Field, said: Said) -> str:
        if said.value is not None and said.status == "found":
            return self.written(field, said.value)
        if said.proposed is not None:
            return self.translation.translate("said.proposed", value=str(said.proposed))
        return self.translation.translate(f"said.{said.status}")

    def removed_text(self, field: Field, removed: Removed) -> str:
        columns = field.columns or {ITEM: field}
        return " · ".join(self.written(columns[key], value) for key, value in removed.values.items() if key in columns)

    def written(self, field: Field, value: Value) -> str:
        return field.option_titles.get(str(value)) or written(field, value, self.locale)


def _is_vague(heading: str) -> bool:
    """Whether a member's heading, such as "Name", says nothing without its object's."""
    return heading.lower() in lexicon.ROW_HEADINGS


def _is_shown(key: str, row: Mapping[str, Cell]) -> bool:
    """Whether a row has a cell to show. Where a nested row stands says whose it is, unless that is in doubt."""
    return key in row and (key != PARENT or row[key].needs_review)


def _alternatives_to_show(cell: Cell) -> tuple[Rival, ...]:
    """Returns a cell's runners-up if a person has to choose. Beside a sure value they would read as second answers."""
    return cell.alternatives if cell.needs_review or cell.value is None else ()
