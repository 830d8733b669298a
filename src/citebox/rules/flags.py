"""Flags cells for review once the rules have run, and takes the flags back before they run again.

A cell's first reason is the one that asks for review. So a rule's reason goes last on a cell that needs review anyway,
and first on any other; that is how `unflagged` tells the two apart in a stored cell.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from citebox.model.cell import Cell, Items, Reason, Table, cells_in
from citebox.model.form import Form
from citebox.model.nesting import is_hidden, numbered
from citebox.rules.cells import may_be_incomplete
from citebox.rules.paths import Fields, Result, by_path, sources_of, with_cells

R = TypeVar("R", bound=Result)
Flag = tuple[Sequence[str], Reason]
"""Cells to send to review, and why."""

_BY_RULES = ("check_failed", "always_reviewed", "needs_person", "rests_on_doubt")
_PLACES_IN_A_ROW = 5
"""What a row takes of a computed input's evidence. If each took all of a total's, a table would grow by its square."""
_ALWAYS = Reason(code="always_reviewed", text="The form asks a person to look at this every time.")
_FOLLOWS = Reason(code="input_needs_review", text="It is computed from something that needs review.")
_LEFT = Reason(code="needs_model", text="It is computed from something that only a language model writes.")
_NOT_COMPUTED = Reason(code="not_computed", text="It cannot be worked out from what the documents say.")


def unflagged(fields: Fields) -> dict[str, Result]:
    """The fields as they were before any rule asked for review."""
    return {name: _cleared(with_cells(name, result, lambda _, cell: _cleared(cell))) for name, result in fields.items()}


def _cleared(result: R) -> R:
    own = tuple(reason for reason in result.reasons if reason.code not in _BY_RULES)
    if len(own) == len(result.reasons):
        return result
    review = result.needs_review and result.reasons[0].code not in _BY_RULES
    return _changed(result, reasons=own, needs_review=review)


def _changed(result: R, **update: object) -> R:
    return result.model_copy(update=update)  # type: ignore[return-value]


def flagged(form: Form, fields: Fields, flags: Iterable[Flag], before: Fields) -> dict[str, Result]:
    """The fields with `flags` applied, and with each computed cell given its inputs' doubts and evidence.

    `before` has the computed cells that a person accepted.
    """
    marker = _ReviewMarker(fields, before, {name for name in form.written if is_unwritten(fields[name])})
    for paths, reason in flags:
        for path in sources_of(marker.results, paths):
            marker.asked[path].append(reason)
    for path in _always(form, fields):
        marker.asked[path].append(_ALWAYS)
    return {name: marker.field(name, result) for name, result in fields.items()}


def waits_for_check(result: Result) -> bool:
    """Whether a result needs review only because a check on it failed. The check is then the question."""
    codes = [reason.code for reason in result.reasons]
    return codes[:1] == ["check_failed"] and not {*codes} & {*_BY_RULES} - {"check_failed"}


def is_unwritten(result: Result) -> bool:
    """Whether a field of `Form.written`, or one computed from it, is empty for want of a model.

    That asks for no review.
    """
    return any(reason.code == "needs_model" for reason in result.reasons)


def _always(form: Form, fields: Fields) -> Iterator[str]:
    """The paths that `review: always` sends to a person.

    Of a list that is each value, or the list itself where it has none, since that too is an answer.
    """
    for name, field in form.fields.items():
        cells = list(cells_in(name, fields[name]))
        for path, cell in cells:
            column = form.field_at(path) if field.columns else None
            always = (column and column.review) or (field.review and not (column and column.compute))
            if always and not is_hidden(path) and cell.status != "not_applicable":
                yield path
        if field.review and not cells and fields[name].status != "not_applicable":
            yield name


class _ReviewMarker:
    """Decides which cells need review, each computed one after its inputs. `asked` holds the flags by path."""

    def __init__(self, fields: Fields, before: Fields, unwritten: set[str]) -> None:
        self.results, self.before, self.unwritten = by_path(fields), by_path(before), unwritten
        self.asked: dict[str, list[Reason]] = defaultdict(list)
        self.done: dict[str, Result] = {}

    def field(self, name: str, result: Result) -> Result:
        """A field with its own need for review, and that of each of its cells, decided."""
        if isinstance(result, Cell):
            return self.finished(name, result)
        whole = with_cells(name, self.finished(name, result), self.finished)
        cells = [cell for _, cell in cells_in(name, whole)]
        settled = whole.status == "conflict" and any(cell.status == "found" for cell in cells)
        review = whole.needs_review or any(cell.needs_review for cell in cells)
        return _changed(whole, needs_review=review, status="found" if settled else whole.status)

    def finished(self, path: str, result: R) -> R:
        """A cell or list with its need for review decided.

        A list's `needs_review` is here its own, apart from that of its cells.
        """
        if path not in self.done:
            self.done[path] = self._read(path, result) if result.inputs is None else self._computed(path, result)
        return self.done[path]  # type: ignore[return-value]

    def _read(self, path: str, result: Result) -> Result:
        if path in self.unwritten:
            return _changed(result, needs_review=False)
        if isinstance(result, Items | Table):
            disputed = any(reason.code in ("rerun_differs", "reviewers_differ") for reason in result.reasons)
            result = _changed(result, needs_review=may_be_incomplete(result) or (disputed and result.needs_review))
        added = tuple(dict.fromkeys(self.asked.get(path, ())))
        if not added or result.review or result.status == "not_applicable":
            return result
        is_own = result.needs_review and bool(result.reasons)
        return _changed(result, needs_review=True, reasons=result.reasons + added if is_own else added + result.reasons)

    def _computed(self, path: str, result: Result) -> Result:
        inputs = [self.finished(source, self.results[source]) for source in result.inputs or ()]
        accepted = self._accepted(path, result)
        follows = any(source.needs_review for source in inputs)
        failed = tuple(reason for reason in result.reasons if reason.code == "not_computed")
        own = failed or ((_NOT_COMPUTED,) if result.status == "unread" and not follows else ())
        if own == (_NOT_COMPUTED,) and not self.unwritten.isdisjoint(sources_of(self.results, [path])):
            return _changed(result, needs_review=False, reasons=(_LEFT,))
        if result.status == "not_found" or (result.status == "found" and isinstance(result, Cell)):
            own = ()
        own += tuple(reason for reason in result.reasons if reason.code == "needs_person" and not inputs)
        own += tuple(self.asked.get(path, ()))
        asking = (_FOLLOWS,) if follows else () if accepted else own
        reasons = tuple(dict.fromkeys((*asking, *own, *result.reasons)))
        result = _changed(result, needs_review=bool(asking), reasons=reasons, review=accepted and accepted.review)
        if not isinstance(result, Cell):
            return result
        cells = [source for source in inputs if isinstance(source, Cell) and source.value is not None]
        most = _PLACES_IN_A_ROW if numbered(path) else None
        places = (cell.evidence if cell.inputs is None else cell.evidence[:most] for cell in cells)
        evidence = tuple(dict.fromkeys(place for some in places for place in some))
        confidence = min((cell.confidence for cell in cells if cell.status == "found"), default=1.0)
        return _changed(result, evidence=evidence, confidence=confidence if result.status == "found" else 0.0)

    def _accepted(self, path: str, result: Result) -> Result | None:
        """The earlier result, if a person accepted it and the value is still the one that they saw."""
        earlier = self.before.get(path)
        if earlier is None or earlier.review is None:
            return None
        if isinstance(earlier, Cell) and isinstance(result, Cell):
            return earlier if earlier.said == result.said else None
        now, then = ([cell.said for _, cell in cells_in(path, each)] for each in (result, earlier))
        return earlier if now == then else None
