"""A report on paper without its values in full, where its template asks for that. The HTML always has everything."""

import re
from dataclasses import replace

from markupsafe import Markup

from citebox.reports.custom_body import Own
from citebox.reports.findings import Entry, Finding
from citebox.reports.report import Report

_LINK = re.compile(r'<a ([^<>]*?)href="#((?:cell|field|evidence|working)-\d+)"')
_ANCHOR = re.compile(r' id="((?:cell|field)-\d+)"')


def abridged(report: Report, own: Own) -> tuple[Report, Own]:
    """Keeps the workings and the evidence that the body leads to, under the numbers that they have in the HTML."""
    if own.body is None or not own.abridged:
        return report, own
    cited = _reached(report, {link[2] for link in _LINK.finditer(own.body)})
    findings = tuple(_with_workings(finding, cited) for finding in report.findings)
    citations = tuple(citation for citation in report.citations if citation.anchor in cited)
    kept = replace(report, findings=findings, citations=citations)
    cells = {one.anchor: one.cell for one in kept.citations} | {one.anchor: one.cell for one in kept.workings}
    return kept, own._replace(body=_relinked(own.body, cells))


def _reached(report: Report, anchors: set[str]) -> set[str]:
    """With the citations and workings of each working's inputs."""
    workings = {working.anchor: working for working in report.workings}
    reached, waiting = set(anchors), [anchor for anchor in anchors if anchor in workings]
    while waiting:
        for entry in (report.entries[path] for path in workings[waiting.pop()].inputs if path in report.entries):
            reached |= {citation.anchor for citation in (*entry.value.citations, *entry.citations)}
            if (working := entry.value.working) and working.anchor not in reached:
                reached.add(working.anchor)
                waiting.append(working.anchor)
    return reached


def _with_workings(finding: Finding, cited: set[str]) -> Finding:
    def kept(entry: Entry | None) -> Entry | None:
        if entry and entry.value.working and entry.value.working.anchor not in cited:
            return replace(entry, value=replace(entry.value, working=None))
        return entry

    working = finding.working if finding.working and finding.working.anchor in cited else None
    return replace(finding, rows=tuple(tuple(map(kept, row)) for row in finding.rows), working=working)


def _relinked(body: str, cells: dict[str, str]) -> Markup:
    """The way back from a citation leads to its first mention, and a link to a cell that is left out leads nowhere."""
    shown = set(_ANCHOR.findall(body))
    homeless = set(cells.values()) - shown

    def relink(link: re.Match[str]) -> str:
        if (cell := cells.get(link[2])) in homeless:
            homeless.discard(cell or "")
            return f'{link[0]} id="{cell}"'
        return link[0] if link[2] in cells or link[2] in shown else f"<a {link[1]}"

    linked = _LINK.sub(relink, body)
    return Markup("".join(f'<a id="{cell}"></a>' for cell in sorted(homeless)) + linked)
