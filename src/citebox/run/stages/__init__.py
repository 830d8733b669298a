"""Run an engine as the form says: part by part, within the scope, and in stages. `docs/packets.md` describes it."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from citebox.extractor.engine import Engine
from citebox.extractor.local.patterns.prose import paper_starts
from citebox.model.base import Value
from citebox.model.case import Case, Cell, Items, Table, Usage
from citebox.model.document import Document
from citebox.model.form import Form
from citebox.model.part import Part
from citebox.model.summary import Writing
from citebox.rules.cells import empty
from citebox.rules.paths import Fields
from citebox.rules.scope import is_decided
from citebox.run.packets import split
from citebox.run.stages.runner import Runner, reads_prose


class Staged(NamedTuple):
    fields: dict[str, Cell | Items | Table]
    """The asked ones."""
    parts: Mapping[str, Sequence[Part]]
    """Of each document, by its id. There are none unless the form has `each` or `scope`."""
    usage: Usage | None
    failures: tuple[str, ...]
    notes: tuple[str, ...]
    summaries: dict[str, Writing]


def heeds_decisions(form: Form) -> bool:
    """Whether a decision can change what is asked."""
    return form.scope is not None or any(field.when or field.needs for field in form.asked.fields.values())


def run(
    form: Form, documents: Sequence[Document], inputs: Mapping[str, Value], engine: Engine, earlier: Case | None = None
) -> Staged:
    """`form` is as `rules.scoping.by_part` gives it. On a rerun, `earlier` is the case as people left it."""
    by_parts = form.scope is not None or any(field.each for field in form.fields.values())
    # What is shown must be what was used, and the local reader of prose finds where papers begin by itself.
    starts = {one.id: paper_starts(form, one) for one in documents if by_parts and reads_prose(form, engine)}
    parts = {one.id: split(one, form, starts.get(one.id)) if by_parts else () for one in documents}
    runner = Runner(form, documents, inputs, engine, parts)
    listed = earlier.documents if earlier else ()
    runner.settle_scope({(one.id, part.start) for one in listed for part in one.parts if _is_let_in(part)})
    fields = runner.answer(_decided(form, earlier) if earlier else {})
    usages = [extraction.usage for extraction in runner.extractions if extraction.usage]
    return Staged(
        fields,
        runner.parts,
        reduce(Usage.plus, usages) if usages else None,
        tuple(dict.fromkeys(failure for extraction in runner.extractions for failure in extraction.failures)),
        tuple(dict.fromkeys(note for extraction in runner.extractions for note in extraction.notes)),
        runner.summaries,
    )


def _is_let_in(part: Part) -> bool:
    return part.decided and part.scope != "out"


def _decided(form: Form, earlier: Case) -> Fields:
    """The fields that people have decided, where the form still has them in that shape."""
    return {
        name: result
        for name, field in form.asked.fields.items()
        if (result := earlier.fields.get(name)) and is_decided(result) and type(result) is type(empty(field, "unread"))
    }
