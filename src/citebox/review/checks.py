"""Whether a person has looked at a failed check. Until someone has, it is one question in the queue.

A person answers it by accepting the check, which says that the documents themselves are so, or by confirming each value
behind it, one by one. Either holds only for the failure that they saw, which a decision keeps as a digest.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence

from citebox.model.case import Case, Check
from citebox.model.cell import Stamp, Table, cells_in
from citebox.model.decision import Decision
from citebox.model.form import Assertion, Form
from citebox.review.nodes import Node
from citebox.rules.dependencies import needs_of, steps_behind
from citebox.rules.paths import Result, by_path, sources_of


def check_path(check: Check) -> str:
    """The path by which decisions and the queue name a check."""
    return f"check:{check.name}"


def failures(form: Form, case: Case) -> Iterator[tuple[Check, str, dict[str, Result]]]:
    """Each failed check, with a digest of its basis and, by path, the values behind it that a person can decide."""
    failed = [check for check in case.checks if check.result == "failed"]
    results, assertions = by_path(case.fields) if failed else {}, {one.name: one for one in form.checks}
    for check in failed:
        behind = {path: results[path] for path in sources_of(results, check.cells)}
        yield check, _digest(form, case, assertions[check.name]), behind


def _digest(form: Form, case: Case, assertion: Assertion) -> str:
    """A digest of a check's condition, with the inputs, formulas and values that it reads.

    Decisions store it, so it must stay the same in every release. That rules out whatever a rule function makes: its
    sentences, the cells that it cites, and computed values.
    """
    reads = {*needs_of(assertion.condition, form, assertion.table)}
    reads |= {(assertion.table, None)} if assertion.table else set()
    steps = sorted(steps_behind(form, reads), key=lambda step: (step[0], step[1] or ""))
    condition = (assertion.name, assertion.table, assertion.condition.split())
    basis = (condition, sorted(case.inputs.items()), [(step, _contents(form, case, *step)) for step in steps])
    return hashlib.sha256(json.dumps(basis).encode()).hexdigest()[:32]


def _contents(form: Form, case: Case, name: str, column: str | None) -> object:
    """What a field or a column holds: its values, its formula if it is computed, or a table's rows by their paths."""
    field, result = form.fields[name], case.fields[name]
    own = field.columns[column] if column else field
    if field.compute is not None or own.compute is not None:
        return [(own.when or "").split(), (own.compute or "").split()]
    if not isinstance(result, Table):
        return [(cell.status, cell.value) for _, cell in cells_in(name, result)]
    if column is None:
        return [result.row_path(name, index) for index in range(len(result.rows))]
    return [(row[column].status, row[column].value) for row in result.rows]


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
