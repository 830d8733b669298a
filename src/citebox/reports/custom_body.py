"""Renders the body of a report from its form's own template. The form reference lists what a template is given."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from html import unescape
from typing import NamedTuple

from markupsafe import Markup

from citebox.errors import FormError
from citebox.model.case import Case, Dossier
from citebox.model.form import Form
from citebox.model.run import Run
from citebox.reports.environment import printable
from citebox.reports.findings import CellEntry, Finding
from citebox.reports.frames import PLACEHOLDER, wrap_in_frames
from citebox.reports.gathering import printed_fields
from citebox.reports.report import Report, report_of
from citebox.reports.sanitizer import PART, sanitize
from citebox.reports.template_data import NamedValues, TemplateCell, TemplateData, TemplateList
from citebox.rules import derive
from citebox.rules.cells import empty
from citebox.rules.sandbox import Offered, render_own
from citebox.values.types import TYPES

_SECTIONS = ("review", "values", "checks", "documents")
_ANCHOR = re.compile(r' (?:id|aria-labelledby)="[\w-]+"')
_MAX_BODY = 20_000_000
_MAX_TABLES = 500


class CustomBody(NamedTuple):
    """What a form's own template made of a case: the report's body and its style sheet."""

    body: Markup | None = None
    """None calls for the default report."""
    style: str = ""
    failure: str | None = None
    """Why the form's template could not be used for this case."""
    abridged: bool = False
    """Some or all of the values in full are left out."""


def custom_body(report: Report, **context: object) -> CustomBody:
    """Renders the form's template, if it has one.

    A failure is returned and not raised, so the default report can be shown.
    """
    try:
        return CustomBody() if report.form.report is None else _rendered(report, report.form.report, context)
    except FormError as error:
        return CustomBody(failure=str(error))


def _rendered(report: Report, template: str, context: dict[str, object]) -> CustomBody:
    """Renders, sanitises and fills in the template.

    Sections that it leaves out are appended, so it cannot hide a doubt.
    """
    form = report.form
    show = _Macros(report, context)
    views = show._views
    inputs = views.inputs()
    given = {
        **inputs,
        **views.fields,
        "fields": NamedValues(views.fields),
        "inputs": NamedValues(inputs),
        "checks": NamedValues({check.name: views.check(check) for check in (*report.checks, *report.case.checks)}),
        "documents": [document.model_dump() for document in report.case.documents],
        "case": report.case.case,
        "title": form.heading,
        "language": report.translation.language,
        "show": show,
        "cite": show.cite,
    }
    body, style = sanitize(render_own(form.templates, template, given))
    filled = show._filled(body)
    return CustomBody(Markup(printable(filled)), style, abridged=show._abridged)


def check_template(form: Form) -> None:
    """Runs the form's template on a case in which nothing was found, which any document may give.

    Raises `FormError`.
    """
    blank = {name: empty(field, "not_found") for name, field in form.asked.fields.items()}
    types = {name: TYPES[spec.type] for name, spec in form.inputs.items() if not spec.optional}
    inputs = {name: one.result(one.example or "1") or "1" for name, one in types.items()}
    run = Run(engine="local", started=datetime.now(UTC), seconds=0)
    case = derive(form, Case(case="", form=form.form, inputs=inputs, documents=(), fields=blank, run=run))
    if failure := custom_body(report_of(Dossier(case, form, ())), unread_pages={}).failure:
        raise FormError(f"{failure} It was tried on a case in which no value is found.")


class _Macros(Offered):
    """The `show` object of a template, whose public methods users call.

    Each returns a placeholder, which is replaced by citebox's own markup once the template's output has been sanitised.
    """

    def __init__(self, report: Report, context: dict[str, object]) -> None:
        self._report, self._abridged = report, False
        self._macros = report.macros("custom_body.html.j2", **context)
        self._findings = {finding.name: finding for finding in report.findings}
        self._parts: list[tuple[str, tuple[object, ...]]] = []
        self._tables = 0
        self._views = TemplateData(report, self.cite)

    def _placeholder(self, macro: str, *arguments: object) -> Markup:
        self._parts.append((macro, arguments))
        return Markup(f'<{PART} data-number="{len(self._parts) - 1}"></{PART}>')

    def cite(self, value: object, words: object = None) -> Markup:
        """Shows a value with its citations, in the template's own words if it gives some."""
        if isinstance(value, TemplateList):
            finding = self._findings[value.path]
            return (
                self._placeholder("field", finding)
                if finding.kind == "table"
                else self._placeholder("listing", finding)
            )
        if not isinstance(value, TemplateCell):
            raise TypeError(f"cite takes a value of the form, such as fields.total, and not {str(value)[:40]!r}")
        return self._placeholder("cite", self._report.entries[value.path], None if words is None else str(words))

    def marks(self, *values: object) -> Markup:
        """Shows the citations of some values without the values, for a sentence of the template's."""
        cited = [entry.value for entry in self._entries(values)]
        citations = {citation.number: citation for one in cited for citation in one.citations}
        whole = [self._findings[value.path].derivation for value in values if isinstance(value, TemplateList)]
        derivations = {
            derivation.number: derivation for derivation in (*whole, *(one.derivation for one in cited)) if derivation
        }
        return self._placeholder("marks", list(citations.values()), list(derivations.values()))

    def _entries(self, values: Iterable[object]) -> Iterator[CellEntry]:
        for value in values:
            if isinstance(value, TemplateCell):
                yield self._report.entries[value.path]
            elif isinstance(value, list | tuple | TemplateList | NamedValues):
                yield from self._entries(value)
            else:
                raise TypeError(f"marks takes values of the form, and not {str(value)[:40]!r}")

    def flag(self, text: object, kind: str = "review") -> Markup:
        """Shows `text` as a coloured badge."""
        if kind not in ("review", "unread", "plain"):
            raise ValueError("a flag is review, unread or plain")
        return self._placeholder("flag", kind, str(text))

    def value(self, path: str) -> TemplateCell:
        """Returns the cell at a path such as `lines.0.amount`."""
        if path not in self._views.cells:
            raise ValueError(f'no cell is at "{path}"')
        return self._views.cells[path]

    def field(self, name: object) -> Markup:
        """Shows a field in full, as the default report does."""
        return self._placeholder("field", self._finding(name))

    def table(self, name: object, columns: Iterable[str] = ()) -> Markup:
        """Shows a table without its heading, whole or in the columns named."""
        finding = self._finding(name)
        self._tables += 1
        if self._tables > _MAX_TABLES:
            raise ValueError("it shows too many tables")
        keys = list(self._report.form.fields[finding.name].columns)[: len(finding.columns)]
        wanted = list(dict.fromkeys(columns)) or keys
        if not keys or not set(wanted) <= set(keys):
            raise ValueError(f'"{finding.name}" is no table with those columns')
        places = [keys.index(key) for key in wanted]
        rows = tuple(tuple(row[at] for at in places) for row in finding.rows)
        return self._placeholder(
            "table", replace(finding, rows=rows, columns=tuple(finding.columns[at] for at in places))
        )

    def _finding(self, name: object) -> Finding:
        key = name.path if isinstance(name, TemplateCell | TemplateList) else str(name)
        if key not in self._findings:
            raise ValueError(f'the form has no field "{key[:40]}"')
        return self._findings[key]

    def review(self) -> Markup:
        """Shows the section that lists what needs review."""
        return self._placeholder("review")

    def checks(self) -> Markup:
        """Shows the section of checks."""
        return self._placeholder("checks")

    def documents(self) -> Markup:
        """Shows the section that says which pages were read."""
        return self._placeholder("documents")

    def inputs(self) -> Markup:
        """Shows the table of the case's inputs."""
        return self._placeholder("inputs")

    def values(self, printed: bool = True) -> Markup:
        """Shows every field that the template does not show in full elsewhere.

        The PDF leaves out those whose values the template has printed, and unless `printed`, all.
        """
        self._abridged = self._report.on_paper and not printed
        return self._placeholder("values")

    def _remaining(self, used: list[int], anchored_at: dict[str, int]) -> tuple[list[Finding], list[Finding]]:
        """Returns the fields that are still to be shown in full, and those that the PDF leaves out."""
        findings = self._report.findings
        in_full = (one for one in findings if one.anchor in anchored_at)
        holders = tuple(f"{one.name}." for one in in_full if self._parts[anchored_at[one.anchor]][0] == "field")
        rest = [one for one in findings if one.anchor not in anchored_at and not one.name.startswith(holders)]
        if self._abridged:
            return [], rest
        if not self._report.on_paper:
            return rest, []
        printed: list[CellEntry] = []
        for macro, arguments in (self._parts[number] for number in used):
            match macro, arguments:
                case "cite", (CellEntry() as entry, None):  # with words of the template's, the value is not printed
                    printed.append(entry)
                case "listing", (Finding() as finding,):
                    printed += finding.entries
        names = printed_fields(rest, printed, self._report.doubts)
        names -= {one.nesting.within for one in rest if one.nesting.within and one.name not in names}
        self._abridged = bool(names)
        return [one for one in rest if one.name not in names], [one for one in rest if one.name in names]

    def _filled(self, body: str) -> str:
        """Replaces each placeholder in `body` by its markup, and appends the sections that the template left out."""
        used = [int(number) for number in PLACEHOLDER.findall(body) if int(number) < len(self._parts)]
        anchored_at: dict[str, int] = {}  # an anchor may be in one place only
        for number in used:
            macro, arguments = self._parts[number]
            if macro in _SECTIONS:
                anchored_at.setdefault(macro, number)
            elif macro in ("field", "table") and isinstance(finding := arguments[0], Finding):
                whole = len(finding.columns) == len(self._findings[finding.name].columns)
                anchored_at |= {finding.anchor: number} if whole and finding.anchor not in anchored_at else {}
        of_section: dict[str, tuple[object, ...]] = {
            "values": self._remaining(used, anchored_at),
            "checks": (unescape(body),),
        }
        anchored, size = set(anchored_at.values()), 0

        def fragment(macro: str, arguments: tuple[object, ...] = ()) -> str:
            return str(getattr(self._macros, macro)(*of_section.get(macro, arguments)))

        def fill(match: re.Match[str]) -> str:
            nonlocal size
            number = int(match[1])
            text = fragment(*self._parts[number]) if number < len(self._parts) else ""
            if (size := size + len(text)) > _MAX_BODY:
                raise FormError(f"{self._report.form.report}: the template makes too much text. Shorten its loops.")
            first = number in anchored
            anchored.discard(number)
            return text if first else _ANCHOR.sub("", text)

        left_out = "".join(fragment(name) for name in _SECTIONS if name not in anchored_at)
        return (
            PLACEHOLDER.sub(
                fill, "".join(wrap_in_frames(body, [anchored_at[name] for name in _SECTIONS if name in anchored_at]))
            )
            + left_out
        )
