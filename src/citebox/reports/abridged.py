"""Shortens a report for paper, where values that its template prints are not listed again. The HTML has everything."""

import re
from dataclasses import replace

from markupsafe import Markup

from citebox.reports.custom_body import CustomBody
from citebox.reports.findings import CellEntry, Finding
from citebox.reports.report import Report

_LINK = re.compile(r'<a [^<>]*?href="#((?:cell|field|evidence|working)-\d+)"')
_MENTION = re.compile(rf"<svg.*?</svg>|{_LINK.pattern}", re.DOTALL)
_ANCHOR = re.compile(r' id="((?:cell|field)-\d+)"')


def abridged(report: Report, custom: CustomBody) -> tuple[Report, CustomBody]:
    """Returns the report and its body with only the derivations and evidence that the body leads to.

    They keep the numbers that they have in the HTML.
    """
    if custom.body is None or not custom.abridged:
        return report, custom
    cited = _reached(report, {link[1] for link in _LINK.finditer(custom.body)})
    findings = tuple(_keep_cited_derivations(finding, cited) for finding in report.findings)
    of_sorting = {citation.anchor for fit in report.fits for citation in fit.citations}
    citations = tuple(one for one in report.citations if one.anchor in cited or one.anchor in of_sorting)
    kept = replace(report, findings=findings, citations=citations)
    cells = {one.anchor: one.cell for one in citations if one.anchor in cited}
    cells |= {one.anchor: one.cell for one in kept.derivations}
    return kept, custom._replace(body=_relinked(custom.body, cells))


def _reached(report: Report, anchors: set[str]) -> set[str]:
    """Returns `anchors` with those of the citations and derivations of each derivation's inputs, at any depth."""
    derivations = {derivation.anchor: derivation for derivation in report.derivations}
    reached, waiting = set(anchors), [anchor for anchor in anchors if anchor in derivations]
    while waiting:
        for entry in (report.entries[path] for path in derivations[waiting.pop()].inputs if path in report.entries):
            reached |= {citation.anchor for citation in (*entry.value.citations, *entry.citations)}
            if (derivation := entry.value.derivation) and derivation.anchor not in reached:
                reached.add(derivation.anchor)
                waiting.append(derivation.anchor)
    return reached


def _keep_cited_derivations(finding: Finding, cited: set[str]) -> Finding:
    """Returns the finding without the derivations whose anchors are not in `cited`."""

    def kept(entry: CellEntry | None) -> CellEntry | None:
        if entry and entry.value.derivation and entry.value.derivation.anchor not in cited:
            return replace(entry, value=replace(entry.value, derivation=None))
        return entry

    derivation = finding.derivation if finding.derivation and finding.derivation.anchor in cited else None
    return replace(finding, rows=tuple(tuple(map(kept, row)) for row in finding.rows), derivation=derivation)


def _relinked(body: str, cells: dict[str, str]) -> Markup:
    """Mends the body's links after cells were left out. `cells` gives the cell of each citation or derivation kept.

    The way back from a citation leads to its first mention.
    """
    unanchored = set(cells.values()) - set(_ANCHOR.findall(body))

    def relink(mention: re.Match[str]) -> str:
        first = unanchored & {cells.get(target) for target in _LINK.findall(mention[0])}
        unanchored.difference_update(first)
        if mention[0].startswith("<svg"):  # WeasyPrint sees no anchor within a drawing
            return _anchors(first) + mention[0]
        return mention[0] + "".join(f' id="{cell}"' for cell in first)

    linked = _MENTION.sub(relink, body)
    return Markup(_anchors(unanchored) + linked)


def _anchors(cells: set[str]) -> str:
    return "".join(f'<a id="{cell}"></a>' for cell in sorted(cells))
