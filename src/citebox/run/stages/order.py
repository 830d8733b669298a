"""The order of a case's stages: first what the scope rests on, then each other field once those it needs are known."""

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import partial

from citebox import rules
from citebox.extractor.engine import GivenValue, SummaryTask
from citebox.model.base import Value
from citebox.model.case import Case
from citebox.model.cell import Cell, Items, Reason, cells_in
from citebox.model.claim import Answer
from citebox.model.form import Form
from citebox.model.part import Point
from citebox.rules.cells import empty
from citebox.rules.paths import Fields, Result
from citebox.rules.scope import grounds_of, is_decided, scope_fields, scope_of
from citebox.run.stages.state import CaseState, FieldRequest, Stage
from citebox.run.stages.views import blanks_of
from citebox.verify.quotes.locator import Locator
from citebox.verify.summaries.grounds import grounds_for
from citebox.verify.summaries.sentences import VerifiedDraft, verify_draft

_NEEDS_MODEL = Reason(code="needs_model", text="Only a language model writes this, and none was used.")
_TOO_EARLY = Reason(
    code="needs_model", text="What it rests on is not known. Settle that, and have the case read again."
)


def depends_on_decisions(form: Form) -> bool:
    """Whether a reviewer's decision can change what the form asks."""
    return form.scope is not None or any(field.when or field.needs for field in form.asked.fields.values())


def in_order(state: CaseState, earlier: Case | None = None) -> Iterator[Stage]:
    """A case's stages. Each must be verified into `state` before the next is taken, since that builds on it.

    On a rerun, `earlier` is the case as people left it. What they decided counts in place of the engine's answers.
    """
    form = state.form
    if form.scope is not None:
        yield from _scope_stages(state)
        _decide_scope(state, _put_in_scope(earlier) if earlier else ())
        yield Stage("values", form, state.locator, scope_fields(form))  # joins the answers of the parts in scope
    decided = _decided_fields(form, earlier) if earlier else {}
    for group in _by_dependency([name for name in state.asked if name not in state.results], form):
        for name in group:
            if result := _unasked_result(state, name, {**state.results, **decided}):
                state.results[name] = result
        names, known = [name for name in group if name not in state.results], {**state.results, **decided}
        summaries = [name for name in names if state.asked[name].type == "summary"]
        yield _value_stage(state, [name for name in names if name not in summaries], known)
        if summaries:
            yield _summary_stage(state, summaries, known)


def _scope_stages(state: CaseState) -> Iterator[Stage]:
    """The stages that ask each part by itself for the fields on which `scope` rests."""
    part_form = state.part_form
    for names in _by_dependency(scope_fields(state.form), part_form):
        fields = {name: part_form.asked.fields[name] for name in names}
        requests = [
            FieldRequest(fields, [own.view], True, _given(part_form, state.inputs, own.fields, names))
            for own in state.part_states
        ]
        yield Stage("scope", state.form, state.locator, names, requests)


def _decide_scope(state: CaseState, put_in: Container[tuple[str, Point]]) -> None:
    """Marks each part as in or out of scope. Those that a person has `put_in` are always read."""
    for own in state.part_states:
        settled = rules.settled(state.part_form, state.inputs, own.fields)
        own.fields = {name: settled[name] for name in own.fields}
        scope = scope_of(state.form, state.inputs, own.fields)
        scope = "unknown" if scope == "out" and (own.document.id, own.part.start) in put_in else scope
        out = {"grounds": grounds_of(own.fields), "asked": False} if scope == "out" else {}
        own.part = own.part.model_copy(update={"scope": scope, **out})
    state.locator = Locator(state.documents, state.parts, state.locator.reread)


def _unasked_result(state: CaseState, name: str, known: Fields) -> Result | None:
    """The result of a field that is not to be asked: its `when` is false, or it takes a writer and there is none.

    Nor is a summary written while its `when` cannot be told, since it would explain what nobody knows.
    """
    field, can = state.asked[name], state.capabilities
    applies = rules.holds(field.when, state.form, state.inputs, known) if field.when else True
    is_left = name in state.form.written and not can.write_summaries and name not in (can.fixed_answers or {})
    if is_left and (applies is not False or field.type == "summary"):
        return empty(field, "unread").model_copy(update={"reasons": (_NEEDS_MODEL,)})
    if applies is None and field.type == "summary" and can.write_summaries:
        return empty(field, "unread").model_copy(update={"reasons": (_TOO_EARLY,)})
    return empty(field, "not_applicable") if applies is False else None


def _value_stage(state: CaseState, names: list[str], known: Fields) -> Stage:
    given, specs = _given(state.form, state.inputs, known, names), state.part_form.asked.fields
    apart = {name: specs[name] for name in names if state.asked[name].each is not None and not state.engine_splits}
    together = {name: specs[name] for name in names if name not in apart}
    requests = [FieldRequest(apart, [own.view], True, given) for own in state.in_scope if apart]
    if together and (views := state.views):
        requests.append(FieldRequest(together, views, False, given))
    return Stage("values", state.form, state.locator, names, requests, list(together))


def _summary_stage(state: CaseState, names: list[str], known: Fields) -> Stage:
    form, inputs, locator, unread = state.form, state.inputs, state.locator, state.unread
    settled = rules.settled(form, inputs, known)
    grounds = {name: grounds_for(name, form, inputs, settled) for name in names}

    def verify(name: str, answer: Answer) -> VerifiedDraft:
        answer = answer.model_copy(update={"gaps": tuple(dict.fromkeys((*answer.gaps, *unread)))})
        return verify_draft(name, form, answer, grounds[name], locator)

    documents, tasks = [view.shown(blanks_of(view, locator, ()), "\n") for view in state.views], []
    for name in names:
        cells = (cell for need in rules.waits_for(name, form) & known.keys() for _, cell in cells_in(need, known[need]))
        evidence = [place for cell in cells if cell.status == "found" for place in cell.evidence[:1]]
        given = _given(form, inputs, known, [name])
        tasks.append(SummaryTask(name, form, documents, given, evidence, tuple(locator.flows), partial(verify, name)))
    return Stage("summaries", form, locator, names, summaries=tasks)


def _by_dependency(names: Sequence[str], form: Form) -> Iterator[list[str]]:
    """The names in groups, each after the groups that it needs."""
    conditional = [name for name in names if form.fields[name].needs or form.fields[name].when]
    waiting = {name: rules.waits_for(name, form) if name in conditional else set() for name in names}
    while waiting:
        # A table's computed column may need a field that needs the table. They are then asked together.
        group = [name for name, needs in waiting.items() if needs.isdisjoint(waiting)] or list(waiting)
        yield group
        waiting = {name: needs for name, needs in waiting.items() if name not in group}


def _put_in_scope(earlier: Case) -> set[tuple[str, Point]]:
    """The parts that a person has put in scope, by document and start."""
    parts = ((one.id, part) for one in earlier.documents for part in one.parts)
    return {(id, part.start) for id, part in parts if part.decided and part.scope != "out"}


def _decided_fields(form: Form, earlier: Case) -> Fields:
    """The fields that people have decided, where the form still has them in that shape."""
    return {
        name: result
        for name, field in form.asked.fields.items()
        if (result := earlier.fields.get(name)) and is_decided(result) and type(result) is type(empty(field, "unread"))
    }


def _given(form: Form, inputs: Mapping[str, Value], known: Fields, stage: Sequence[str]) -> dict[str, GivenValue]:
    """The values that a stage's fields need, as text."""
    needed = [name for asked in stage for name in form.fields[asked].needs]
    settled = rules.settled(form, inputs, known) if needed else {}
    return {name: _as_given(settled[name]) if name in settled else _text(inputs.get(name)) for name in needed}


def _as_given(result: Result) -> GivenValue:
    if isinstance(result, Cell):
        return _text(result.value)
    if result.status in ("unread", "unsupported"):  # an empty list would say that there is none
        return None
    if isinstance(result, Items):
        return [text for cell in result.items if (text := _text(cell.value))]
    return [{column: text for column, cell in row.items() if (text := _text(cell.value))} for row in result.rows]


def _text(value: Value | None) -> str | None:
    return None if value is None else str(value).lower() if isinstance(value, bool) else str(value)
