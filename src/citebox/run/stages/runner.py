"""The stages of one case: first what each part's scope rests on, then every other field once those it needs are in."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from citebox import rules
from citebox.extractor.engine import Concurrent, Engine
from citebox.model.base import Value
from citebox.model.case import Cell, Items, Reason
from citebox.model.claim import Answer, Extraction
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.model.part import Part, Point
from citebox.model.summary import Writing
from citebox.rules.cells import empty
from citebox.rules.paths import Fields, Result
from citebox.rules.scope import grounds_of, in_one_part, scope_fields, scope_of
from citebox.run.stages.requests import Request, ask
from citebox.run.stages.results import given, part_item, with_context, with_doubts
from citebox.run.stages.summaries import Setting, is_left_to_a_model, left_to_a_model, summarise
from citebox.run.stages.views import View, joined
from citebox.verify.cells import make_field, overall_status
from citebox.verify.quotes.locator import Locator
from citebox.verify.unread import unread_pages


@dataclass
class Unit:
    """A document or a part, with what it has answered by itself."""

    document: Document
    part: Part
    whole: bool
    answers: dict[str, Answer] = field(default_factory=dict)
    fields: dict[str, Result] = field(default_factory=dict)

    @property
    def view(self) -> View:
        return View(self.document, None if self.whole else self.part)


class Runner:
    def __init__(
        self,
        form: Form,
        documents: Sequence[Document],
        inputs: Mapping[str, Value],
        engine: Engine,
        parts: Mapping[str, Sequence[Part]],
    ) -> None:
        self.form, self.documents, self.inputs, self.engine = form, documents, inputs, engine
        self.asked, self.single = form.asked.fields, in_one_part(form)
        self.units = [Unit(one, part, len(parts[one.id]) == 1) for one in documents for part in parts[one.id]]
        self.locator = Locator(documents, parts)
        self.extractions: list[Extraction] = []
        self.summaries: dict[str, Writing] = {}

    @property
    def parts(self) -> dict[str, tuple[Part, ...]]:
        return {one.id: tuple(unit.part for unit in self.units if unit.document is one) for one in self.documents}

    @property
    def in_scope(self) -> list[Unit]:
        return [unit for unit in self.units if unit.part.scope != "out"]

    @property
    def _views(self) -> list[View]:
        """The documents of which anything is in scope."""
        cited = {unit.document.id for unit in self.in_scope}
        return [View(one) for one in self.documents if one.id in cited or not self.units]

    def settle_scope(self, let_in: Container[tuple[str, Point]]) -> None:
        """`let_in` has the parts that a person has put in scope, by document and start. They are always read."""
        if self.form.scope is None:
            return
        single = self.single.asked.fields
        for stage in _stages(scope_fields(self.form), self.single):
            fields = {name: single[name] for name in stage}
            requests = [
                Request(fields, [unit.view], True, given(self.single, self.inputs, unit.fields, stage))
                for unit in self.units
            ]
            for unit, answers in zip(self.units, self._ask(requests), strict=True):
                unit.answers |= answers
                unit.fields |= {name: self._own(unit, name) for name in stage}
        for unit in self.units:
            settled = rules.settled(self.single, self.inputs, unit.fields)
            unit.fields = {name: settled[name] for name in unit.fields}
            scope = scope_of(self.form, self.inputs, unit.fields)
            scope = "unknown" if scope == "out" and (unit.document.id, unit.part.start) in let_in else scope
            out = {"grounds": grounds_of(unit.fields), "asked": False} if scope == "out" else {}
            unit.part = unit.part.model_copy(update={"scope": scope, **out})
        self.locator = Locator(self.documents, self.parts)

    def answer(self, decided: Fields) -> dict[str, Result]:
        """Later stages build on what people have `decided`, in place of the engine's answers."""
        known = {name: self._result(name, None) for name in scope_fields(self.form)}
        for stage in _stages([name for name in self.asked if name not in known], self.form):
            for name in stage:
                when = self.asked[name].when
                if when and rules.holds(when, self.form, self.inputs, {**known, **decided}) is False:
                    known[name] = empty(self.asked[name], "not_applicable")
                elif is_left_to_a_model(name, self.form, self.engine):
                    known[name] = left_to_a_model(self.asked[name])
            names, earlier = [name for name in stage if name not in known], {**known, **decided}
            summaries = [name for name in names if self.asked[name].type == "summary"]
            known |= self._stage([name for name in names if name not in summaries], earlier)
            known |= self._summaries(summaries, earlier) if summaries else {}
        return {name: known[name] for name in self.asked}

    def _summaries(self, names: list[str], known: Fields) -> Mapping[str, Result]:
        setting = Setting(self.form, self.inputs, known, self._views, tuple(self._unread()), self.locator)
        results, writings, extractions = summarise(names, self.engine, setting)
        self.summaries |= {name: one for name, one in writings.items() if one.rounds or one.borrowed}
        self.extractions += extractions
        return results

    def _stage(self, names: list[str], known: Fields) -> dict[str, Result]:
        earlier, single, units = given(self.form, self.inputs, known, names), self.single.asked.fields, self.in_scope
        apart = {name: single[name] for name in names if self._is_asked_apart(name)}
        together = {name: single[name] for name in names if name not in apart}
        views = self._views
        requests = [Request(apart, [unit.view], True, earlier) for unit in units if apart]
        answers = self._ask([*requests, Request(together, views, False, earlier)] if together and views else requests)
        for unit, own in zip(units, answers[: len(requests)], strict=False):
            unit.answers |= own
        whole = answers[-1] if len(answers) > len(requests) else dict.fromkeys(together, Answer())
        return {name: self._result(name, whole.get(name)) for name in names}

    def _is_asked_apart(self, name: str) -> bool:
        return self.asked[name].each is not None and not reads_prose(self.form, self.engine)

    def _ask(self, requests: Sequence[Request]) -> list[dict[str, Answer]]:
        answers, extractions = ask(self.engine, self.form, requests, self.locator)
        self.extractions += extractions
        return answers

    def _own(self, unit: Unit, name: str) -> Result:
        if name not in unit.fields:
            unread = tuple(unread_pages(unit.document, (page for page, _ in unit.view.spans())))
            spec = self.single.asked.fields[name]
            return make_field(name, spec, unit.answers[name], unread, self.locator, self.form.locale)
        return unit.fields[name]

    def _result(self, name: str, answer: Answer | None) -> Result:
        """From `answer`, or without one from what each part in scope has answered."""
        spec, units = self.asked[name], self.in_scope
        if spec.per_part:
            cells = ((unit, self._own(unit, name)) for unit in units)
            decides = name in scope_fields(self.form)
            items = [part_item(cell, unit.view, unit.part, decides) for unit, cell in cells if isinstance(cell, Cell)]
            status, review = overall_status(items, ())
            return Items(status=status, needs_review=review, items=tuple(items))
        answer = joined(unit.answers[name] for unit in units) if answer is None else answer
        result = make_field(name, spec, answer, tuple(self._unread()), self.locator, self.form.locale)
        if name in scope_fields(self.form):
            result = with_doubts(result, [unit.view for unit in units if unit.part.scope == "unknown"])
        views = [unit.view for unit in units] if self.units else [View(one) for one in self.documents]
        return with_context(result, spec, views, self.locator)

    def _unread(self) -> Iterator[Reason]:
        """A page that was not read may begin a part of its own, so it counts wherever in a document it lies."""
        for document in self.documents:
            yield from unread_pages(document, document.pages)


def reads_prose(form: Form, engine: Engine) -> bool:
    """Such an engine is given whole documents, and parts them where `paper_starts` says."""
    return any(field.prose for field in form.fields.values()) and not isinstance(engine, Concurrent)


def _stages(names: Sequence[str], form: Form) -> Iterator[list[str]]:
    waiting = {name: rules.waits_for(name, form) if _has_conditions(name, form) else set() for name in names}
    while waiting:
        # A table's computed column may need a field that needs the table. They are then asked together.
        stage = [name for name, needs in waiting.items() if needs.isdisjoint(waiting)] or list(waiting)
        yield stage
        waiting = {name: needs for name, needs in waiting.items() if name not in stage}


def _has_conditions(name: str, form: Form) -> bool:
    return bool(form.fields[name].needs or form.fields[name].when)
