"""Several findings for one value become one cell: agreement adds evidence, and disagreement is a conflict."""

from collections.abc import Hashable, Iterable, Sequence

from citebox import values
from citebox.model.case import Cell, Evidence, Reason, Rival
from citebox.model.form import Field
from citebox.verify.quotes.locator import Locator
from citebox.verify.support import cite
from citebox.verify.verifier import Citation, Finding

_LASTING = ("words_differ", "negated")
"""Doubts about what the document says. A clean place elsewhere settles the others, but not these."""
_PAGES_SEARCHED = 20


def by_value(findings: Iterable[Finding], field: Field) -> list[list[Finding]]:
    """Findings that stand, grouped by value in the order first offered."""
    groups: dict[Hashable, list[Finding]] = {}
    for finding in findings:
        if finding.stands:
            key = finding.value if field.options else values.key(field.type, finding.value)
            groups.setdefault(key, []).append(finding)
    return list(groups.values())


def agrees(one: Finding, other: Finding, field: Field) -> bool:
    if any(failure.code == "value_not_allowed" for failure in one.failures + other.failures) or field.options:
        return one.value == other.value
    return values.same(field.type, one.value, other.value)


def merge(findings: Sequence[Finding], field: Field, locator: Locator, locale: str | None) -> Cell:
    """The cell that one or more findings for the same question make."""
    groups, failed = by_value(findings, field), [finding for finding in findings if not finding.stands]
    if not groups:
        return unsupported(failed)
    if field.type == "date":  # "March 2024" does not contradict "4 March 2024"
        dates = [str(group[0].value) for group in groups]
        groups = [group for group in groups if not any(date.startswith(f"{group[0].value}-") for date in dates)]
    cell = found(groups[0]) if len(groups) == 1 else _conflict(groups, field, locale)
    for finding in failed:
        known = any(agrees(finding, group[0], field) for group in groups)
        matters = finding.failures[0].code == "negated" if known else _may_be_right(finding, field, locator, locale)
        cell = with_reasons(cell, [_set_aside(finding, known)], review=matters)
        if not known and cell.proposed is None and matters:
            cell = cell.model_copy(update={"proposed": finding.value, "proposed_quote": finding.claim.quote})
    return cell


def found(group: Sequence[Finding]) -> Cell:
    citations = _distinct(group)
    best = citations[0]
    doubted = [citation for citation in citations if any(doubt.code in _LASTING for doubt in citation.doubts)]
    lasting = (doubt for citation in doubted for doubt in citation.doubts if doubt.code in _LASTING)
    reasons = tuple(dict.fromkeys((*best.doubts, *lasting)))
    return Cell(
        value=best.reading.value,
        status="found",
        confidence=min(one.confidence for one in (best, *doubted)),
        needs_review=bool(reasons),
        reasons=reasons,
        evidence=_evidence(citations),
        signals=max((one.claim for one in group), key=lambda claim: claim.confidence or 0).signals,
    )


def unsupported(failed: Sequence[Finding]) -> Cell:
    """The offer that came closest is proposed. Its evidence, if any, is `context`: where the quote stands."""
    first, *rest = sorted(failed, key=lambda finding: not finding.citations)
    by_code: dict[str, list[Finding]] = {}
    for finding in {one.value: one for one in rest if one.value != first.value}.values():
        by_code.setdefault(finding.failures[0].code, []).append(finding)
    others = map(_all_set_aside, by_code.values())
    return Cell(
        status="unsupported",
        proposed=first.value,
        proposed_quote=first.claim.quote,
        needs_review=True,
        reasons=tuple(dict.fromkeys((*first.failures, *others))),
        evidence=_evidence(first.citations),
    )


def rival(group: Sequence[Finding]) -> Rival:
    citations = _distinct(group)
    return Rival(value=citations[0].reading.value, confidence=citations[0].confidence, evidence=_evidence(citations))


def with_reasons(cell: Cell, reasons: Iterable[Reason], *, review: bool) -> Cell:
    joined = tuple(dict.fromkeys((*cell.reasons, *reasons)))
    return cell.model_copy(update={"reasons": joined, "needs_review": cell.needs_review or review})


def _distinct(group: Sequence[Finding]) -> list[Citation]:
    """Each place once, best first."""
    citations = [citation for finding in group for citation in finding.citations]
    citations.sort(key=lambda citation: (bool(citation.doubts), -citation.confidence, citation.reading.position))
    kept: list[Citation] = []
    for citation in citations:
        if not any(citation.reading.meets(other.reading) for other in kept):
            kept.append(citation)
    # Places that a bare quote merely could mean add nothing to one that is certain.
    certain = [one for one in kept if all(doubt.code != "ambiguous_place" for doubt in one.doubts)]
    return certain or kept


def _evidence(citations: Iterable[Citation]) -> tuple[Evidence, ...]:
    return tuple(entry for citation in citations for entry in citation.evidence)


def _conflict(groups: Sequence[Sequence[Finding]], field: Field, locale: str | None) -> Cell:
    rivals = sorted(map(rival, groups), key=lambda one: -one.confidence)
    shown = [cite(one.value if field.options else values.show(field.type, one.value, locale)) for one in rivals]
    listed = f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) <= 4 else f"{', '.join(shown[:4])} and more"
    reasons = [Reason(code="sources_differ", text=f"The sources give different values: {listed}.")]
    reasons += [doubt for group in groups for doubt in found(group).reasons if doubt.code != "low_confidence"]
    return Cell(status="conflict", needs_review=True, reasons=tuple(dict.fromkeys(reasons)), rivals=tuple(rivals))


def _set_aside(finding: Finding, known: bool) -> Reason:
    failure = finding.failures[0]
    offer = f"A further quote for {cite(finding.value)}" if known else f"Another offered value, {cite(finding.value)},"
    return Reason(code=failure.code, text=f"{offer} was set aside: {failure.text[0].lower()}{failure.text[1:]}")


def _all_set_aside(findings: Sequence[Finding]) -> Reason:
    """One reason for offers that failed in the same way."""
    reason, more = _set_aside(findings[0], False), [cite(finding.value) for finding in findings[1:]]
    listed = ", ".join(more[:3]) + (f" and {len(more) - 3} more" if len(more) > 3 else "")
    return Reason(code=reason.code, text=f"{reason.text.removesuffix('.')} (likewise {listed}).") if more else reason


def _may_be_right(finding: Finding, field: Field, locator: Locator, locale: str | None) -> bool:
    """Whether a differing value whose evidence failed could be a true rival that was badly quoted."""
    if finding.failures[0].code in ("value_not_allowed", "excluded"):
        return False
    if field.options or field.type == "bool":
        return not finding.citations
    scope = next(iter(locator.scopes(finding.claim)), [])
    pages = [page for flow, within in scope for page, _ in flow.on_pages(within)]
    if len(pages) > _PAGES_SEARCHED or sum(len(page.text) for page in pages) > _PAGES_SEARCHED * 5000:
        return True
    return any(values.places(field.type, finding.value, page.text, locale) for page in pages)
