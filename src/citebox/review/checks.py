"""Whether a person has looked at a failed check. Until someone has, it is one question in the queue.

A person answers it by accepting the check, which says that the documents themselves are so, or by confirming each value
behind it. Either holds only until one of those values changes.
"""

from collections.abc import Mapping, Sequence

from citebox.model.case import Case, Check
from citebox.model.cell import Cell, Said, Stamp
from citebox.model.decision import Decision, singles
from citebox.review.nodes import Node
from citebox.rules.paths import Fields, by_path, sources_of


def check_path(check: Check) -> str:
    """The path by which decisions and the queue name a check."""
    return f"check:{check.name}"


def basis_of(check: Check, results: Fields) -> tuple[Said, ...]:
    """What a person who accepts a check has seen: its findings, and the values behind them. `results` are by path."""
    findings = (Said(value=detail.text, status="found") for detail in check.details if detail.result == "failed")
    behind = (results[path] for path in sources_of(results, check.cells))
    return (*findings, *(cell.said for cell in behind if isinstance(cell, Cell)))


def with_accepted(case: Case, decisions: Mapping[str, Decision]) -> Case:
    """The case with a stamp on each failed check that a person accepted as it is now. `decisions` are by path."""
    results = by_path(case.fields)

    def stamped(check: Check) -> Check:
        decision = decisions.get(check_path(check))
        if not (check.needs_review and decision and decision.seen == basis_of(check, results)):
            return check
        return check.model_copy(update={"review": Stamp(who=decision.who, when=decision.when)})

    return case.model_copy(update={"checks": tuple(map(stamped, case.checks))})


def with_confirmed(case: Case, nodes: Mapping[str, Node], in_force: Sequence[Decision]) -> Case:
    """The case with a stamp on each failed check all of whose values were confirmed one by one."""
    results = by_path(case.fields) if any(check.needs_review for check in case.checks) else {}

    def stamped(check: Check) -> Check:
        paths = sources_of(results, check.cells) if check.needs_review else []
        reviews = [results[path].review for path in paths if results[path].status != "not_applicable"]
        if not (reviews and all(reviews)) or _is_new_since([nodes[path] for path in paths], in_force):
            return check
        last = max(filter(None, reviews), key=lambda review: review.when)
        return check.model_copy(update={"review": Stamp(who=last.who, when=last.when)})

    return case.model_copy(update={"checks": tuple(map(stamped, case.checks))})


def _is_new_since(behind: Sequence[Node], in_force: Sequence[Decision]) -> bool:
    """Whether the check may fail in a way that nobody saw: a change came last, or a table was accepted at one go.

    0.1.0 asked nothing more once each value was decided, and its decisions go on meaning that.
    """
    fields = {node.field for node in behind}
    cells = {(node.field, node.row and node.row.key, node.column) for node in behind}
    is_changed = False
    for decision in in_force:
        for one in singles(decision):
            if one.field in fields and one.action in ("add", "remove"):
                is_changed = one.links_explicit
            elif (one.field, one.row, one.column) in cells:
                if decision.cells:
                    return True
                is_changed = one.links_explicit and one.before is not None and not one.before.matches(one.said)
    return is_changed
