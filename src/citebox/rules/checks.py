"""Runs a form's checks on a case whose fields are settled."""

import re
from collections.abc import Iterator, Mapping, Sequence

from citebox.model.case import Check, Detail
from citebox.model.cell import Table
from citebox.model.form import Assertion
from citebox.model.nesting import numbered
from citebox.rules.evaluator import Evaluator, Names
from citebox.rules.exact import show
from citebox.rules.facts import CheckFinding, Fact, Many, Term, membership, paths_of, remarks_of, unknown
from citebox.rules.fields import SettledFields
from citebox.rules.logic import as_list, truth
from citebox.rules.sums import is_sum
from citebox.rules.syntax import PLACEHOLDER

_NAME = re.compile(r"(?<![\w.])\w+")
_SENTENCES = 5
"""How many findings a check's text spells out. Its details hold them all."""
_WORDS = {
    "en": {
        "passed": "This holds: {condition}.",
        "failed": "This does not hold: {condition}.",
        "missing": "It cannot be checked, because a value that it needs is not in the documents.",
        "unknown": "It cannot be checked, because a value that it needs is not known.",
        "row": "Row {number}: {text}",
        "more": "And {count} more.",
        "rows": "There may be rows that were not read.",
        "nothing": "Nothing is amiss.",
        "empty": "There is nothing to check.",
    },
    "es": {
        "passed": "Se cumple: {condition}.",
        "failed": "No se cumple: {condition}.",
        "missing": "No se puede comprobar, porque falta un valor en los documentos.",
        "unknown": "No se puede comprobar, porque se desconoce un valor.",
        "row": "Fila {number}: {text}",
        "more": "Hay {count} más.",
        "rows": "Puede haber filas sin leer.",
        "nothing": "No hay nada que señalar.",
        "empty": "No hay nada que comprobar.",
    },
}


def check(assertion: Assertion, state: SettledFields) -> tuple[Check, list[CheckFinding]]:
    """Runs a check, and gives its result with all of its findings.

    However many rows or findings it has, it failed if any failed, and is else unknown if any is. One that had
    nothing to check is unknown too.
    """
    words = _WORDS.get((state.form.locale or "")[:2].lower(), _WORDS["en"])
    findings = list(_findings(assertion, state, words))
    if all(finding.result == "passed" for finding in findings) and _is_vacuous(assertion, state, findings):
        findings = [CheckFinding("unknown", words["empty"], ())]
    results = {finding.result for finding in findings}
    result = next((each for each in ("failed", "unknown") if each in results), "passed")
    deciding = [finding for finding in findings if finding.result == result]
    sentences = list(dict.fromkeys(finding.text for finding in deciding)) or [assertion.say_passed or words["nothing"]]
    if len(sentences) > _SENTENCES:
        sentences[_SENTENCES:] = [words["more"].format(count=len(sentences) - _SENTENCES)]
    shown = [finding for finding in findings if finding.result != "passed"] or findings
    return Check(
        name=assertion.name,
        title=assertion.heading,
        result=result,
        text=" ".join(sentences),
        cells=tuple(dict.fromkeys(path for finding in deciding for path in finding.paths)),
        details=_details(shown),
    ), findings


def _is_vacuous(assertion: Assertion, state: SettledFields, findings: Sequence[CheckFinding]) -> bool:
    """Whether a check holds only because it speaks of each row or item, and there is none.

    A condition such as `len(liens) == 0` is about there being none, and so has something to check.
    """
    if assertion.table is not None:
        return not as_list(state.names[assertion.table])
    named = (state.names[name] for name in _NAME.findall(assertion.condition) if name in state.form.fields)
    lists = [term for term in named if isinstance(term, Many)]
    return bool(lists) and not any(lists) and (not findings or assertion.condition.lstrip().startswith("all("))


def _details(findings: Sequence[CheckFinding]) -> tuple[Detail, ...]:
    """The findings as a check's details: the failed first, and each sentence once."""
    paths: dict[tuple[str, str], list[str]] = {}
    first: dict[tuple[str, str], CheckFinding] = {}
    for finding in sorted(findings, key=lambda finding: finding.result != "failed"):
        first.setdefault((finding.result, finding.text), finding)
        paths.setdefault((finding.result, finding.text), []).extend(finding.paths)
    return tuple(
        Detail(result=finding.result, text=finding.text, cells=tuple(dict.fromkeys(paths[key])))
        for key, finding in first.items()
    )


def _findings(assertion: Assertion, state: SettledFields, words: Mapping[str, str]) -> Iterator[CheckFinding]:
    evaluator, locale = state.evaluator(), state.form.locale
    if assertion.table is None:
        yield from _of_one(assertion, state.visible(), evaluator, words, locale)
        return
    for number, names in enumerate(state.rows(assertion.table, state.visible()), 1):
        for finding in _of_one(assertion, names, evaluator, words, locale):
            placed = words["row"].format(number=_row_number(assertion.table, state, number), text=finding.text)
            yield finding if finding.result == "passed" else finding._replace(text=placed)
    if (edge := membership(as_list(state.names[assertion.table]))).gap:
        yield CheckFinding("unknown", words["rows" if edge.gap == "unknown" else "missing"], edge.paths)


def _row_number(table: str, state: SettledFields, number: int) -> str:
    """A row's number for a sentence. Within other rows it follows theirs, as in 2.3."""
    result = state.fields[table]
    return numbered(result.row_path(table, number - 1)) if isinstance(result, Table) else str(number)


def _of_one(
    assertion: Assertion, names: Names, evaluator: Evaluator, words: Mapping[str, str], locale: str | None
) -> Iterator[CheckFinding]:
    """The findings of a check on the whole case, or on one row."""
    verdict = evaluator.verdict(assertion.condition, names)
    if isinstance(verdict, tuple):
        yield from verdict
        return
    holds = truth(verdict) if isinstance(verdict, Fact) else unknown(verdict, why="A list is no condition.")
    remarks = remarks_of(holds)
    if holds.gap:
        why = next((remark.text for remark in remarks if remark.code == "not_computed"), words[holds.gap])
        yield CheckFinding("unknown", why, holds.paths)
        return
    said = assertion.say_passed if holds.value else assertion.say
    if said is None:
        text = words["passed" if holds.value else "failed"].format(condition=" ".join(assertion.condition.split()))
    else:
        text = PLACEHOLDER.sub(lambda match: _shown(evaluator.value(match[1], names), locale), said.strip())
    yield CheckFinding(
        "passed" if holds.value else "failed",
        text,
        paths_of(holds),
        is_sum=bool(holds.value) and is_sum(assertion.condition),
    )


def _shown(term: Term, locale: str | None) -> str:
    if isinstance(term, Fact):
        return "?" if term.value is None else show(term.value, locale)
    return ", ".join(_shown(part, locale) for part in (term if isinstance(term, Many) else term.values()))
