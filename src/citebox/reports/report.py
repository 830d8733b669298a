"""The content that the HTML and the PDF report share, and the rendering of templates with it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from jinja2 import Environment

from citebox import rules, values
from citebox.model.case import Case, Check, Dossier
from citebox.model.form import Form
from citebox.model.queue import grid_fields
from citebox.reports.citations import Citation, Derivation
from citebox.reports.derivations import printed_workings, with_derivations
from citebox.reports.environment import html_environment, printable
from citebox.reports.expressions import spelled_out
from citebox.reports.finding_builder import findings_of
from citebox.reports.findings import CellEntry, Finding
from citebox.reports.gathering import gathered_fields, lettered, named_cells, reason_letters, review_blocks
from citebox.reports.overview import Coverage, ReviewPoint, coverage_of, doubts_of
from citebox.reports.parts import ListedPart, parts_of
from citebox.reports.passages import passage
from citebox.reports.pictures_sent import pictures_sent
from citebox.reports.sorting import CitedFit, cited_fits
from citebox.reports.translations import Translation, translation_for
from citebox.rules.flags import is_unwritten


@dataclass(frozen=True)
class Report:
    """A case arranged for the report's templates."""

    case: Case
    form: Form
    translation: Translation
    findings: tuple[Finding, ...]
    entries: dict[str, CellEntry]
    """By path."""
    citations: tuple[Citation, ...]
    doubts: tuple[ReviewPoint, ...]
    coverage: tuple[Coverage, ...]
    parts: tuple[ListedPart, ...]
    fits: tuple[CitedFit, ...]
    on_paper: bool = False
    """It is for the PDF, which gathers into a line what the HTML gives a row each."""

    @cached_property
    def review_count(self) -> int:
        """How many things a person should look at. A table counts once, as it does in the review queue.

        A step that failed is no item of that queue, so it counts only until the values have been dealt with.
        """
        grids = grid_fields(self.form, self.case)
        return (
            sum(len(doubt.entries) or 1 for doubt in self.doubts if doubt.finding.name not in grids)
            + len(grids & {doubt.finding.name for doubt in self.doubts})
            + sum(not gap.looked_at for covered in self.coverage for gap in covered.gaps)
            + len(set(self.case.run.failures)) * self.case.needs_review
            + self.case.is_unsorted
            + sum(check.needs_review for check in self.case.checks)
        )

    @property
    def has_unread_ink(self) -> bool:
        """Whether a value is in doubt for ink that could not be read, on a page that otherwise was."""
        return any(reason.code == "unread_ink" for doubt in self.doubts for reason in doubt.reasons)

    @property
    def review_summary(self) -> str:
        """The sentence that says how much of the case a person has reviewed."""
        findings = [each for each in self.findings if not self.is_unwritten(each)]
        cells = [entry.cell for each in findings for entry in each.entries if entry.cell.inputs is None]
        whole = [each.result for each in findings if each.kind != "cell" and each.result.inputs is None]
        decided = sum(cell.review is not None and not cell.needs_review for cell in cells)
        if findings and decided == len(cells) and all(result.review for result in whole) and not self.review_count:
            return self.translation.translate("standing.all")
        if decided:
            return self.translation.translate("standing.some", count=decided, cells=len(cells))
        return self.translation.translate("standing.machine")

    def is_unwritten(self, finding: Finding) -> bool:
        """Whether a field is text that was left to a model, without which the report is complete."""
        result = finding.result
        is_prose = finding.name in self.form.written or (result.inputs is not None and not result.needs_review)
        return is_prose and result.status == "unread" and is_unwritten(result)

    @cached_property
    def calibrated(self) -> frozenset[str]:
        """The anchors of the cells whose confidence is a probability."""
        covers = self.case.run.calibration.covers
        return frozenset(entry.anchor for path, entry in self.entries.items() if covers(path))

    @property
    def uncalibrated(self) -> list[str]:
        """The headings of the fields in which a value was read whose confidence is no probability."""
        return [
            finding.heading
            for finding in self.findings
            if any(
                entry.cell.status == "found" and entry.cell.inputs is None and entry.anchor not in self.calibrated
                for entry in finding.entries
            )
        ]

    @property
    def checks(self) -> list[Check]:
        """The checks to show, the failed ones first."""
        shown = rules.checks_to_show(self.form, self.case)
        return sorted(shown, key=lambda check: ("failed", "unknown", "passed").index(check.result))

    @property
    def inputs(self) -> list[tuple[str, str]]:
        """The heading and the written value of each input that was given."""
        given = ((name, spec) for name, spec in self.form.inputs.items() if name in self.case.inputs)
        return [
            (spec.heading(name), values.show(spec.type, self.case.inputs[name], self.form.locale))
            for name, spec in given
        ]

    @property
    def pictures_sent(self) -> list[str]:
        """The sentences that say which pictures a model was shown."""
        return pictures_sent(self.case, self.translation)

    @property
    def derivations(self) -> list[Derivation]:
        each = (
            (finding.derivation, *(entry.value.derivation for entry in finding.entries)) for finding in self.findings
        )
        return [derivation for some in each for derivation in some if derivation]

    def finding(self, name: str) -> Finding:
        return next(finding for finding in self.findings if finding.name == name)

    def entries_at(self, paths: Iterable[str]) -> list[CellEntry]:
        """The cells at those of `paths` that are not of a whole list or table."""
        return [self.entries[path] for path in paths if path in self.entries]

    def lists_of(self, finding: Finding) -> list[Finding]:
        """The lists that a table's rows hold."""
        return [self.finding(name) for name in finding.nesting.lists]

    def doubts_in(self, table: Finding) -> list[ReviewPoint]:
        """The points about the cells of a table and of the lists within it, which have no room for their reasons."""
        return [
            doubt
            for doubt in self.doubts
            if doubt.entries and doubt.finding.kind == "table" and f"{doubt.finding.name}.".startswith(f"{table.name}.")
        ]

    def render(self, template: str, **more: object) -> str:
        """Renders a file of `templates/report` with this report and `more`."""
        return printable(_environment().get_template(f"report/{template}").render(self._context(more)))

    def macros(self, template: str, **more: object) -> object:
        """Returns a file of `templates/report` as an object whose methods are its macros."""
        return _environment().get_template(f"report/{template}").make_module(self._context(more))

    def _context(self, more: dict[str, object]) -> dict[str, object]:
        return {"report": self, "translation": self.translation, "translate": self.translation.translate, **more}


def report_of(dossier: Dossier) -> Report:
    """Arranges a case for the templates, in the language of its form."""
    translation = translation_for(dossier.form.locale)
    findings = with_derivations(findings_of(dossier, translation), dossier.form)
    entries = [entry for finding in findings for entry in finding.entries]
    cited = [citation for entry in entries for citation in entry.citations]
    fits = cited_fits(dossier, translation, max((citation.number for citation in cited), default=0))
    return Report(
        fits=fits,
        case=dossier.case,
        form=dossier.form,
        translation=translation,
        findings=findings,
        entries={entry.path: entry for entry in entries},
        citations=(*cited, *(citation for fit in fits for citation in fit.citations)),
        doubts=tuple(doubts_of(findings)),
        coverage=tuple(coverage_of(dossier)),
        parts=tuple(parts_of(dossier, translation)),
    )


@cache
def _environment() -> Environment:
    environment = html_environment()
    functions = (
        passage,
        printed_workings,
        spelled_out,
        gathered_fields,
        review_blocks,
        named_cells,
        reason_letters,
        lettered,
    )
    environment.globals |= {function.__name__: function for function in functions}
    return environment
