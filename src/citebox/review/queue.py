"""What of a case waits for a person, in which order, and in whose queue."""

from collections.abc import Iterator, Sequence

from citebox.model.cell import Cell, Items, Reason, Table
from citebox.model.queue import Audience, QueueEntry
from citebox.model.user import User
from citebox.review.audit import awaits_audit
from citebox.review.nodes import HAND_IN, Node, Overlay
from citebox.rules.flags import waits_for_check

# An unread page comes first, as any other answer may be on it. A found value ranks by its confidence, in a band of 100.
_PAGE, _CONFLICT, _UNSUPPORTED, _CONTRADICTED, _FOUND, _EMPTY, _INCOMPLETE, _ANSWER, _NEEDS_MODEL = range(0, 1800, 200)
# One rank for the whole audit, so that the part of it which gets done is a fair sample too.
AUDIT = _INCOMPLETE + 100
CONTRADICTIONS = ("words_differ", "negated", "readers_differ", "rerun_differs", "meaning_doubted")
HAND_IN_POSITION = 1 << 62


def waiting(overlay: Overlay) -> Iterator[tuple[str, Node, int]]:
    """Each question for a person, with its path, its node and its rank. The lowest rank is the most urgent.

    A grid is one question, as urgent as its most urgent cell. An audit's sample in it is asked apart.
    """
    urgency: dict[str | None, int] = {}
    for path, node in overlay.nodes.items():
        rank = rank_of(overlay, node)
        if node.field in overlay.grids and rank not in (None, AUDIT):
            urgency[node.field] = min(urgency.get(node.field, _NEEDS_MODEL), rank or 0)
        elif rank is not None:
            yield path, node, rank
        if is_grid(overlay, node) and node.field in urgency:  # a list's node follows those of its cells
            yield path, node, urgency[node.field]


def is_grid(overlay: Overlay, node: Node) -> bool:
    """Whether the node is a whole table or list that is reviewed as a grid."""
    return node.kind == "list" and not node.holder and node.field in overlay.grids


def rank_of(overlay: Overlay, node: Node) -> int | None:
    """How urgently a node needs a person for its own sake, or None if it does not."""
    if node.check:
        return _CONTRADICTED if node.check.needs_review else None
    if node.page:
        looked = (document.looked_at for document in overlay.case.documents if document.id == node.page[0])
        return None if any(node.page[1] in numbers for numbers in looked) else _PAGE
    found = overlay.result(node)
    if found is None or (node.kind == "list" and node.holder):  # a nested list waits whole, and not row by row
        return None
    if node.kind != "row" and asks_alone(found):
        return _rank(node.cell) if node.cell else _NEEDS_MODEL if _left_to_a_model(found.reasons) else _INCOMPLETE
    return AUDIT if awaits_audit(overlay, node) else None


def is_audit(overlay: Overlay, node: Node) -> bool:
    """Whether the node waits only because it was drawn at random."""
    return rank_of(overlay, node) == AUDIT


def asks_alone(found: Cell | Items | Table) -> bool:
    """Whether a result is a question of its own, and not just a part of a failed check's."""
    return asks(found) and not waits_for_check(found)


def asks(found: Cell | Items | Table) -> bool:
    """Whether a result needs review for its own sake, and not for one of its cells or of its inputs."""
    if not found.reasons:
        return found.needs_review and isinstance(found, Cell)
    open = isinstance(found, Cell) or found.review is None
    return found.needs_review and open and found.reasons[0].code != "input_needs_review"


def by_risk(overlay: Overlay, audience: Audience) -> list[QueueEntry]:
    """The case's queue entries for an audience, ranked by how likely each is to be wrong."""
    return [QueueEntry(audience, rank, node.position, node.kind, path) for path, node, rank in waiting(overlay)]


def in_order(overlay: Overlay, audience: Audience) -> list[QueueEntry]:
    """A dual reviewer's queue entries: the open questions, or the handing in once none is left.

    The order is the form's, which reveals nothing of any answer.
    """
    entries = [QueueEntry(audience, _ANSWER, node.position, node.kind, path) for path, node, _ in waiting(overlay)]
    return entries or [QueueEntry(audience, _ANSWER, HAND_IN_POSITION, "hand_in", HAND_IN)]


def is_for(user: User, audience: Audience, opened: bool = False) -> bool:
    """Whether an entry is in this person's queue: the one across cases, or that of a case which they have `opened`.

    An answer bars its author from adjudicating the case, so whoever may adjudicate never comes to a free seat unasked.
    """
    kind, *names = audience
    if kind == "free_seat" and user.role != "reviewer" and not opened:
        return False
    if kind == "seat":
        return user.name in names
    return user.name not in names and (kind != "adjudicator" or user.role != "reviewer")


def _rank(cell: Cell) -> int:
    codes = {reason.code for reason in cell.reasons}
    if cell.status == "conflict" or "reviewers_differ" in codes:
        return _CONFLICT
    if cell.status == "unsupported":
        return _UNSUPPORTED
    if cell.status == "found":
        return (_FOUND if codes.isdisjoint(CONTRADICTIONS) else _CONTRADICTED) + round(100 * cell.confidence)
    return _NEEDS_MODEL if _left_to_a_model(cell.reasons) else _EMPTY


def _left_to_a_model(reasons: Sequence[Reason]) -> bool:
    return any(reason.code == "needs_model" for reason in reasons)
