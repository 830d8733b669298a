"""From labelled cases to a ranker, and to what it would have said of each case had it not seen it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from threadpoolctl import threadpool_limits

from citebox import values
from citebox.extractor.engine import Engine
from citebox.extractor.local.learned.engine import LearnedEngine, Prepared, prepare
from citebox.extractor.local.learned.features import Weighed
from citebox.extractor.local.learned.field_relations import anchors_of
from citebox.extractor.local.learned.field_training import Example, count, teach
from citebox.extractor.local.learned.headings import Votes, count_headings, elected
from citebox.extractor.local.learned.label_places import place
from citebox.extractor.local.learned.ranker import Knowledge, Ranker, StoredField
from citebox.extractor.local.patterns.mentions import is_read_from_notes
from citebox.model.base import Value
from citebox.model.document import Document
from citebox.model.form import Field, Form

_T = TypeVar("_T")


class Lesson(NamedTuple):
    """A field in neither `values` nor `rows` is unlabelled. With nothing listed, the documents do not give it."""

    documents: Sequence[Document]
    values: Mapping[str, Sequence[Value]]
    rows: Mapping[str, Sequence[Mapping[str, Value | None]]] = {}


class Studied(NamedTuple):
    prepared: Prepared
    examples: dict[str, Example]
    headings: dict[str, Votes]
    unplaced: tuple[tuple[str, Value], ...]
    """Each labelled value that the documents do not print, with its field."""


class Trained(NamedTuple):
    ranker: Ranker
    held_out: tuple[Engine, ...]
    """For each lesson, an engine that has learned from the others."""
    ceilings: dict[str, tuple[int, int]]
    """For each field, how many labelled values were among the candidates while held out, and how many there are."""


def unlearned(form: Form) -> tuple[str, ...]:
    """The asked fields that are read as the form says, whatever is learned."""
    fields = form.asked.fields
    told = [field.prose for field in fields.values() if field.prose]
    sides = {name for prose in told for name in (prose.givers, prose.takers, prose.rest)}
    return tuple(name for name, field in fields.items() if name in sides or not _learns(field))


def _learns(field: Field) -> bool:
    by_pattern = field.says or field.prose or field.passage or field.captions or is_read_from_notes(field)
    return not (by_pattern or field.per_part)


def study(form: Form, lesson: Lesson) -> Studied:
    """The costly part of learning, which depends on no other lesson."""
    prepared = prepare(form.asked, lesson.documents)
    examples = {
        name: Example(lesson.values[name], pools, place(pools, lesson.values[name]))
        for name, pools in prepared.pools.items()
        if name in lesson.values and pools and _learns(form.fields[name])
    }
    unplaced = [
        (name, label)
        for name, example in examples.items()
        for label in example.labels
        if not _is_printed(label, example, form)
    ]
    headings = {
        name: count_headings(table, lesson.rows[name], prepared.survey.readings)
        for name, table in prepared.survey.tables.items()
        if name in lesson.rows and _learns(table)
    }
    return Studied(prepared, examples, headings, tuple(unplaced))


def _is_printed(label: Value, example: Example, form: Form) -> bool:
    if any(one.exact and one.label == label for own in example.placed for one in own):
        return True
    field = example.pools[0].want.field
    texts = (sheet.text for pool in example.pools for sheet in pool.contexts.text.sheets)
    return not field.options and any(values.places(field.type, label, text, form.locale) for text in texts)


def train(form: Form, studied: Sequence[Studied], threads: int = 1) -> Trained:
    """Fields are learned side by side, as most of the work is NumPy's. The result is the same with any `threads`."""
    labelled = {name: [at for at, one in enumerate(studied) if name in one.examples] for name in form.fields}
    examples = {name: [studied[at].examples[name] for at in lessons] for name, lessons in labelled.items()}
    shown = [name for name, own in examples.items() if any(any(example.placed) for example in own)]
    counted = _each(lambda name: count(examples[name]), shown, threads)
    alone = {name: dict(zip(labelled[name], one.weighed, strict=True)) for name, one in counted.items()}
    anchors = [
        anchors_of(one.prepared.pools, {name: own[at] for name, own in alone.items() if at in own})
        for at, one in enumerate(studied)
    ]
    fields, ceilings = {}, {}
    known: list[dict[str, Knowledge]] = [{} for _ in studied]
    weighed: list[dict[str, list[Weighed]]] = [{} for _ in studied]
    every = _each(lambda name: teach(counted[name], [anchors[at] for at in labelled[name]]), shown, threads)
    for name, taught in every.items():
        fields[name] = StoredField.of(taught.known)
        ceilings[name] = taught.reached, sum(len(set(example.labels)) for example in examples[name])
        held_out = dict(zip(labelled[name], taught.held_out, strict=True))
        for at in range(len(studied)):
            known[at][name], weighed[at][name] = held_out.get(at, (taught.known, []))
    votes: dict[str, Votes] = defaultdict(Counter)
    for name, its in (pair for one in studied for pair in one.headings.items()):
        votes[name].update(its)
    engines = (
        LearnedEngine(known[at], _tables(votes, one.headings), one.prepared, weighed[at])
        for at, one in enumerate(studied)
    )
    return Trained(Ranker(fields=fields, tables=_tables(votes, {})), tuple(engines), ceilings)


def _each(work: Callable[[str], _T], names: Sequence[str], threads: int) -> dict[str, _T]:
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(threads) as pool:  # BLAS's own threads would only compete
        return dict(zip(names, pool.map(work, names), strict=True))


def _tables(votes: Mapping[str, Votes], own: Mapping[str, Votes]) -> dict[str, dict[int, str]]:
    return {name: elected(its - own.get(name, Counter())) for name, its in votes.items()}


def replay(ranker: Ranker | None, studied: Studied) -> Engine:
    """The engine of any ranker, or the unlearned one, that answers for this lesson without studying it again."""
    ranker = ranker or Ranker()
    return LearnedEngine(ranker.knowledge, ranker.tables, studied.prepared)
