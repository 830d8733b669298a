"""All that the HTML and the PDF say alike, and the templates that say it."""

import re
from dataclasses import dataclass
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from citebox.model.case import Case, Dossier
from citebox.model.form import Form
from citebox.reports.findings import Citation, Entry, Finding, findings_of
from citebox.reports.overview import Coverage, Doubt, coverage_of, doubts_of
from citebox.reports.passages import passage
from citebox.reports.wording import Wording, wording_for

UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202d\u202e]")
"""Controls, halves of characters (from undecodable file names), and the overrides that make 100 read as 001."""


@dataclass(frozen=True)
class Report:
    case: Case
    form: Form
    wording: Wording
    findings: tuple[Finding, ...]
    entries: dict[str, Entry]
    """By path."""
    citations: tuple[Citation, ...]
    doubts: tuple[Doubt, ...]
    coverage: tuple[Coverage, ...]

    @property
    def points(self) -> int:
        """How many things a person should look at."""
        return (
            sum(len(doubt.entries) or 1 for doubt in self.doubts)
            + sum(not gap.looked_at for covered in self.coverage for gap in covered.gaps)
            + len(set(self.case.run.failures))
            + sum(check.result == "failed" for check in self.case.checks)
        )

    @property
    def standing(self) -> str:
        """How much of it a person stands for."""
        cells = [entry.cell for entry in self.entries.values()]
        whole = [finding.result for finding in self.findings if finding.kind != "cell"]
        decided = sum(cell.review is not None for cell in cells)
        if decided == len(cells) and all(result.review for result in whole) and not self.points:
            return self.wording.say("standing.all")
        if decided:
            return self.wording.say("standing.some", count=decided, cells=len(cells))
        return self.wording.say("standing.machine")

    def render(self, template: str, **more: object) -> str:
        context = {"report": self, "wording": self.wording, "say": self.wording.say, **more}
        return UNPRINTABLE.sub("\ufffd", _environment().get_template(f"report/{template}").render(context))


def report_of(dossier: Dossier) -> Report:
    wording = wording_for(dossier.form.locale)
    findings = findings_of(dossier, wording)
    entries = [entry for finding in findings for entry in finding.entries]
    return Report(
        case=dossier.case,
        form=dossier.form,
        wording=wording,
        findings=findings,
        entries={entry.path: entry for entry in entries},
        citations=tuple(citation for entry in entries for citation in entry.citations),
        doubts=tuple(doubts_of(findings)),
        coverage=tuple(coverage_of(dossier)),
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("citebox"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["passage"] = passage
    return environment
