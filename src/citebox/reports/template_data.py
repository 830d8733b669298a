"""A case as a form's own template sees it.

Users' templates rely on every public attribute, and may have all of them.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from markupsafe import Markup

from citebox import values
from citebox.model.case import Check
from citebox.model.cell import Cell, Items, Reason
from citebox.model.form import Field
from citebox.model.geometry import Span
from citebox.model.nesting import VALUE
from citebox.reports.citations import Citation
from citebox.reports.findings import CellEntry, Finding
from citebox.reports.report import Report
from citebox.rules.exact import Plain, read
from citebox.rules.nested_names import with_objects
from citebox.values import currencies

T = TypeVar("T")

_CONTEXT = 240


class NamedValues(Generic[T]):
    """A group of values, reached as `row.amount` or `row["amount"]`.

    Unlike a dict it has no methods for a name to hit.
    """

    def __init__(self, parts: Mapping[str, T] | Mapping[int, T]) -> None:
        self._parts = parts

    def __getitem__(self, name: str | int) -> T:
        return self._parts[name]  # type: ignore[index]

    def __iter__(self) -> Iterator[T]:
        return iter(self._parts.values())

    def __contains__(self, name: object) -> bool:
        return name in self._parts

    def __len__(self) -> int:
        return len(self._parts)

    def __html__(self) -> Markup:
        return Markup(", ").join(self)  # type: ignore[arg-type]

    def __repr__(self) -> str:
        return ", ".join(map(str, self))


@dataclass(frozen=True, eq=False, repr=False)
class TemplateCell:
    """A cell as a template sees it. Printed, it is its value with citations, or the reason why it has none."""

    path: str
    heading: str
    value: Plain | None
    text: str
    status: str
    needs_review: bool
    reasons: tuple[str, ...]
    presumed: tuple[str, ...]
    href: str
    quote: str
    document: str
    page: int | None
    _inputs: Callable[[], list["TemplateCell"]]
    _currencies: Callable[[], set[str]]
    _print: Callable[["TemplateCell"], Markup]

    @property
    def known(self) -> bool:
        return self.value is not None

    @property
    def inputs(self) -> list["TemplateCell"]:
        return self._inputs()

    @property
    def currency(self) -> str:
        """The one currency that is printed with an amount, or with all those that it is computed from; else empty."""
        found = self._all_currencies()
        return found.pop() if len(found) == 1 else ""

    def _all_currencies(self) -> set[str]:
        return self._currencies().union(*(one._all_currencies() for one in self.inputs))

    def __bool__(self) -> bool:
        return self.value is not None and self.value is not False

    def __eq__(self, other: object) -> bool:
        return self.value is not None and self.value == (other.value if isinstance(other, TemplateCell) else other)

    def __hash__(self) -> int:
        return hash(self.value)

    def __html__(self) -> Markup:
        return self._print(self)

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False)
class TemplateList:
    """A list or a table as a template sees it."""

    path: str
    heading: str
    status: str
    complete: bool
    needs_review: bool
    reasons: tuple[str, ...]
    presumed: tuple[str, ...]
    href: str
    _items: tuple[object, ...]
    """Cells, or the `NamedValues` of rows."""
    _print: Callable[["TemplateList"], Markup] = field(compare=False)

    def __iter__(self) -> Iterator[object]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: int) -> object:
        return self._items[index]

    def __html__(self) -> Markup:
        return self._print(self)

    def __repr__(self) -> str:
        return self.heading


@dataclass(frozen=True)
class TemplateInput:
    """An input as a template sees it. Printed, it is its value."""

    heading: str
    value: Plain | None
    text: str

    def __bool__(self) -> bool:
        return self.value is not None and self.value is not False

    def __str__(self) -> str:
        return self.text


def _currencies_at(citation: Citation | None, locale: str | None) -> set[str]:
    """Returns the currencies of the amounts at a citation.

    The page is read, since a quote may hold the figure alone.
    """
    if citation is None:
        return set()
    place = citation.evidence.value_span or citation.evidence.span
    start = max(place.start - _CONTEXT, 0)
    amounts = values.find("money", citation.page.text[start : place.end + _CONTEXT], locale)
    cited = (one for one in amounts if one.span.overlaps(Span(place.start - start, place.end - start)))
    return {currencies.sign(one.currency) or one.currency for one in cited if one.currency}


class TemplateData:
    """Builds the fields, inputs and checks that a template is given. `printed` makes the markup of a value."""

    def __init__(self, report: Report, printed: Callable[[TemplateCell | TemplateList], Markup]) -> None:
        self.report, self.printed = report, printed
        self.cells: dict[str, TemplateCell] = {}
        self.lists: dict[str, tuple[Finding, TemplateList]] = {}
        flat = {one.name: self._field(one, report.form.fields[one.name]) for one in reversed(report.findings)}
        self.fields = with_objects(dict[str, object](reversed(flat.items())), NamedValues)

    def _field(self, finding: Finding, spec: Field) -> TemplateCell | TemplateList:
        result = finding.result
        if isinstance(result, Cell):
            return self._cell(finding.entries[0], spec, finding.heading)
        items: list[object] = []
        for index, row in enumerate(finding.rows):
            if isinstance(result, Items):
                items += [self._cell(entry, spec, finding.heading) for entry in row if entry]
            else:
                items.append(self._row(finding, spec, index))
        href = f"#{finding.derivation.anchor if finding.derivation else finding.anchor}"
        sentences = self._sentences(result.reasons)
        status, review = result.status, result.needs_review
        whole = TemplateList(
            finding.name,
            finding.heading,
            status,
            finding.complete,
            review,
            *sentences,
            href,
            tuple(items),
            self.printed,
        )
        self.lists[finding.name] = finding, whole
        return whole

    def _row(self, finding: Finding, spec: Field, index: int) -> object:
        """Returns a table's row with the lists that it holds, or the value if it is of a list of plain ones."""
        cells = zip(spec.columns.items(), finding.rows[index], strict=False)
        row: dict[str, object] = {key: self._cell(one, of, of.heading(key)) for (key, of), one in cells if one}
        for inner, whole in (self.lists[name] for name in spec.lists):
            held = zip(inner.paths, whole, strict=True)
            own = (item for path, item in held if inner.nesting.holders.get(path) == finding.paths[index])
            row[inner.name[len(finding.name) + 1 :]] = NamedValues(dict(enumerate(own)))
        return row.get(VALUE, NamedValues(with_objects(row, NamedValues)))

    def _sentences(self, reasons: tuple[Reason, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Returns the sentences of the reasons for review, and apart from them those of what was presumed."""
        presumed = tuple(reason.text for reason in reasons if reason.code == "presumed")
        return tuple(self.report.translation.reasons(one for one in reasons if one.code != "presumed")), presumed

    def _cell(self, entry: CellEntry, spec: Field, heading: str) -> TemplateCell:
        cell, first = entry.cell, next(iter(entry.value.citations), None)
        reasons, presumed = self._sentences(cell.reasons)
        self.cells[entry.path] = shown = TemplateCell(
            path=entry.path,
            heading=heading,
            value=None if cell.value is None else read(spec.type, cell.value),
            text=entry.value.text or "",
            status=cell.status,
            needs_review=cell.needs_review,
            reasons=reasons,
            presumed=presumed,
            href=f"#{(first or entry.value.derivation or entry).anchor}",
            quote=first.evidence.quote if first else "",
            document=first.document.name if first else "",
            page=first.evidence.page if first else None,
            _inputs=lambda: self._cells_at(cell.inputs or ()),
            _currencies=lambda: _currencies_at(first, self.report.form.locale) if spec.type == "money" else set(),
            _print=self.printed,
        )
        return shown

    def _cells_at(self, paths: tuple[str, ...]) -> list[TemplateCell]:
        return [self.cells[path] for path in paths if path in self.cells]

    def inputs(self) -> dict[str, TemplateInput]:
        """Returns every input of the form, with no value where none was given."""
        locale, given = self.report.form.locale, self.report.case.inputs
        return {
            name: TemplateInput(
                spec.heading(name),
                read(spec.type, given[name]) if name in given else None,
                values.show(spec.type, given[name], locale) if name in given else "",
            )
            for name, spec in self.report.form.inputs.items()
        }

    def check(self, check: Check) -> NamedValues[object]:
        """Returns a check with its cells in place of their paths."""
        details = [NamedValues({**dict(detail), "cells": self._cells_at(detail.cells)}) for detail in check.details]
        return NamedValues({**dict(check), "cells": self._cells_at(check.cells), "details": details})
