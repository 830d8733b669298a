"""Settles a case's fields in order, by their `when`, `prefer`, `absent` and `compute`."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from citebox.model.base import Value
from citebox.model.case import CaseDocument
from citebox.model.cell import Cell, Items, Reason, Table, cells_in
from citebox.model.form import Field, Form
from citebox.rules.cells import absent_value, computed, computed_list, empty_list, fact_of, gap_in, may_be_incomplete
from citebox.rules.dependencies import dating_step, in_order
from citebox.rules.evaluator import Evaluator, Names
from citebox.rules.exact import RuleError, read
from citebox.rules.facts import Fact, Many, Row, Term, missing, unknown
from citebox.rules.functions import citing
from citebox.rules.library import guarded, rule_functions
from citebox.rules.links import with_links
from citebox.rules.logic import as_fact, as_list, truth
from citebox.rules.nested_names import nested_names
from citebox.rules.paths import Fields, Result
from citebox.rules.prefer import Chronology, preferred

NOT_ASKED = Reason(code="not_asked", text="It was not asked, but now applies. Fill it in, or have the case read again.")


class SettledFields:
    """A case's fields once the form's rules have settled them.

    `fields` has the cells, and `names` the facts by which expressions see them and the inputs.
    """

    def __init__(
        self, form: Form, inputs: Mapping[str, Value], given: Fields, documents: Sequence[CaseDocument] = ()
    ) -> None:
        self.form, self.given = form, with_links(form, given)
        self.documents = documents or _cited_documents(given)
        offered = {"locale": form.locale, "documents": tuple(documents)}
        self.rules = {name: guarded(name, function, offered) for name, function in rule_functions(form.uses).items()}
        self.fields: dict[str, Result] = {}
        self.may_not_apply: list[str] = []
        """The paths of answers whose `when` cannot be told."""
        self.names: dict[str, Term] = {
            name: Fact(read(spec.type, inputs[name])) if name in inputs else missing()
            for name, spec in form.inputs.items()
        }
        for name, column in in_order(form):
            if column is None:
                self._field(name, form.fields[name])
            else:
                self._column(name, column, form.fields[name].columns[column])
        self.fields = {name: self.fields[name] for name in form.fields}

    def evaluator(self) -> Evaluator:
        """A new evaluator that knows the form's rule functions."""
        return Evaluator(self.rules)

    def visible(self) -> dict[str, Term]:
        """What an expression may name: `names`, with the form's objects and nested lists."""
        return nested_names(self.form, self.names, self.fields) if self.form.shape else self.names

    def rows(self, table: str, names: dict[str, Term]) -> Iterator[Names]:
        """For each row, `names` with that row's columns among them."""
        for row in as_list(names[table]):
            assert isinstance(row, Mapping)
            yield ChainMap[str, Term](dict(row), {"row": row}, names)

    def _names_for(self, field: Field) -> dict[str, Term]:
        return self.visible() if field.when or field.compute else self.names

    def _field(self, name: str, field: Field) -> None:
        given, names = self.given.get(name), self._names_for(field)
        if not (field.many or field.columns):
            cell = given if isinstance(given, Cell) else None
            self.fields[name], self.names[name] = self._cell(name, field, cell, names, self.evaluator())
            return
        applies = _applies(field, names, self.evaluator())
        if applies.value is False:
            result = empty_list(field, "not_applicable")
            if field.compute is not None:
                result = result.model_copy(update={"inputs": applies.paths})
            self.fields[name], self.names[name] = result, Many((), applies.paths, "missing")
        elif field.compute is not None:
            self.fields[name], self.names[name] = self._computed_list(name, field, field.compute, applies)
        else:
            answered = isinstance(given, Items | Table) and given.status != "not_applicable"
            result = given if answered and isinstance(given, Items | Table) else empty_list(field, "unread", NOT_ASKED)
            self.fields[name], self.names[name] = result, _many_of(name, result, field)
            self.may_not_apply += [path for path, _ in cells_in(name, result) if applies.gap == "unknown"]

    def _computed_list(
        self, name: str, field: Field, expression: str, applies: Fact
    ) -> tuple[Items | Table, Many[Fact | Row]]:
        term = applies if applies.gap else citing(self.evaluator().value(expression, self.visible()), applies)
        try:
            whole = as_list(term)
            none_at_all = whole.gap == "missing" and not whole.items and field.absent is not None
            return computed_list(replace(whole, gap=None) if none_at_all else whole, name, field)
        except RuleError as error:
            return computed_list(as_list(unknown(term, why=f"It cannot be worked out: {error}.")), name, field)

    def _column(self, name: str, key: str, column: Field) -> None:
        table, seen, evaluator = self.fields[name], as_list(self.names[name]), self.evaluator()
        assert isinstance(table, Table)
        is_final = table.inputs is not None and column.compute is None
        if is_final and column.when is None:
            return
        rows, facts = [], []
        each_row = zip(table.rows, seen, self.rows(name, self._names_for(column)), strict=True)
        for at, (row, own, names) in enumerate(each_row):
            cell, fact = self._cell(table.cell_path(name, at, key), column, row.get(key), names, evaluator)
            assert isinstance(own, Mapping)
            both = {**row, key: cell}
            rows.append({each: both[each] for each in self.form.fields[name].columns if each in both})
            facts.append({**own, key: own[key] if is_final and cell is row[key] else fact})
        self.fields[name] = table.model_copy(update={"rows": tuple(rows)})
        self.names[name] = replace(seen, items=tuple(facts))

    def _cell(
        self, path: str, field: Field, cell: Cell | None, names: Names, evaluator: Evaluator
    ) -> tuple[Cell, Fact]:
        applies = _applies(field, names, evaluator)
        if applies.value is False:
            is_read = field.compute is None and (cell is None or cell.inputs is None)
            return Cell(status="not_applicable", inputs=None if is_read else applies.paths), missing(applies)
        if field.compute is not None:
            term = applies if applies.gap else citing(evaluator.value(field.compute, names), applies)
            try:
                return computed(as_fact(term), path, field)
            except RuleError as error:
                return computed(unknown(term, why=f"It cannot be worked out: {error}."), path, field)
        if cell is None or cell.status == "not_applicable":
            cell = Cell(status="unread", needs_review=True, reasons=(NOT_ASKED,))
        elif cell.status == "not_found" and field.absent is not None:
            cell = cell.model_copy(update={"value": absent_value(field)})
        elif field.prefer is not None:
            cell = preferred(cell, field, Chronology(self.documents, self._dates(field)))
        self.may_not_apply += [path] if applies.gap == "unknown" and cell.value is not None else []
        return cell, replace(fact_of(path, cell, field), is_link=field.row_of is not None)

    def _dates(self, field: Field) -> list[Fact] | None:
        name, column = dating_step(self.form) or ("", None)
        if field.prefer != "latest" or name not in self.names:
            return None
        dating = self.names[name]
        items = dating if isinstance(dating, Many) else [dating]
        return [item[column] if column and isinstance(item, Mapping) else as_fact(item) for item in items]


def _applies(field: Field, names: Names, evaluator: Evaluator) -> Fact:
    return Fact(True) if field.when is None else evaluate_condition(field.when, names, evaluator)


def evaluate_condition(condition: str, names: Names, evaluator: Evaluator) -> Fact:
    """Evaluates a condition to true or false, or to a fact with a gap."""
    term = evaluator.value(condition, names)
    return truth(term) if isinstance(term, Fact) else unknown(term, why="A list stands where a condition is needed.")


def _many_of(name: str, result: Items | Table, field: Field) -> Many[Fact | Row]:
    """A list or table as rules see it.

    The list itself is among a result's inputs only where no cell can speak for it.
    """
    items: tuple[Fact | Row, ...]
    if isinstance(result, Items):
        items = tuple(fact_of(path, cell, field) for path, cell in cells_in(name, result))
    else:
        items = tuple(
            {
                key: fact_of(result.cell_path(name, at, key), row[key], column)
                for key, column in field.columns.items()
                if key in row and column.compute is None
            }
            for at, row in enumerate(result.rows)
        )
    gap = gap_in(result, field)
    return Many(items, (name,) if may_be_incomplete(result) or not items else (), gap)


def _cited_documents(fields: Fields) -> list[CaseDocument]:
    """The documents that the fields cite, in that order, for a caller that has none to give."""
    cells = (cell for name, result in fields.items() for _, cell in cells_in(name, result))
    places = (place for cell in cells for place in chain(cell.evidence, *(rival.evidence for rival in cell.rivals)))
    return [CaseDocument(id=id, name="", pages=0) for id in dict.fromkeys(place.document for place in places)]
