"""Whether a person has looked at a failed check. Until someone has, it is one question in the queue.

A person answers it by accepting the check, which says that the documents themselves are so, or by confirming each value
behind it, one by one. Either holds only for the failure that they saw, which a decision keeps as a digest.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence

from citebox.model.case import Case, Check
from citebox.model.cell import Cell, Stamp
from citebox.model.decision import Decision
from citebox.model.form import Form
from citebox.review.nodes import Node
from citebox.rules.paths import Result, by_path, sources_of


def check_path(check: Check) -> str:
    """The path by which decisions and the queue name a check."""
    return f"check:{check.name}"


def failures(form: Form, case: Case) -> Iterator[tuple[Check, str, dict[str, Result]]]:
    """Each failed check, with a digest of how it fails and, by path, the values behind it that a person can decide."""
    failed = [check for check in case.checks if check.result == "failed"]
    results, conditions = by_path(case.fields) if failed else {}, {one.name: one.condition for one in form.checks}
    for check in failed:
        behind = {path: results[path] for path in sources_of(results, check.cells)}
        cells = (one for one in (*(results[path] for path in check.cells), *behind.values()) if isinstance(one, Cell))
        findings = [detail.text for detail in check.details if detail.result == "failed"]
        values = [(cell.status, cell.value) for cell in cells]
        basis = (check.name, conditions[check.name].split(), sorted(case.inputs.items()), findings, values)
        yield check, hashlib.sha256(ascii(basis).encode()).hexdigest()[:32], behind


def failures_at(form: Form, case: Case, path: str) -> tuple[str, ...]:
    """The digests of the failures that a person sees at `path`: a check's own, or those that a value is behind."""
    return tuple(digest for check, digest, behind in failures(form, case) if path in (check_path(check), *behind))


def with_accepted(form: Form, case: Case, accepted: Mapping[str, Stamp]) -> Case:
    """The case with a stamp on each failed check whose digest is among the `accepted`."""
    return _stamped(case, {check.name: accepted.get(digest) for check, digest, _ in failures(form, case)})


def with_confirmed(
    form: Form, case: Case, nodes: Mapping[str, Node], in_force: Sequence[Decision], answers: Sequence[Decision]
) -> Case:
    """The case with a stamp on each failed check whose values were confirmed one by one, and seen to fail as now.

    0.1.0 kept no digests. It asked nothing more once each value was decided, and its decisions go on meaning that.
    `answers` are those of the dual review that the case was merged from.
    """
    seen, stamps = {digest for one in in_force for digest in one.failures}, {}
    decided_since_0_1_0 = {one.field for one in (*in_force, *answers) if one.links_explicit}
    for check, digest, behind in failures(form, case):
        reviews = [one.review for one in behind.values() if one.status != "not_applicable"]
        is_seen = digest in seen or decided_since_0_1_0.isdisjoint(nodes[path].field for path in behind)
        if reviews and is_seen and all(review and not review.at_once for review in reviews):
            last = max(filter(None, reviews), key=lambda review: review.when)
            stamps[check.name] = Stamp(who=last.who, when=last.when)
    return _stamped(case, stamps)


def _stamped(case: Case, stamps: Mapping[str, Stamp | None]) -> Case:
    checks = (check.model_copy(update={"review": check.review or stamps.get(check.name)}) for check in case.checks)
    return case.model_copy(update={"checks": tuple(checks)})
