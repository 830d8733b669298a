"""The extract step: an engine gives its claims for one stage."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from citebox.extractor.engine import Engine, Task, WrittenSummary
from citebox.model.claim import Answer, Extraction
from citebox.model.form import Field
from citebox.run.stages.fixed_answers import share_out
from citebox.run.stages.state import FieldRequest, Stage
from citebox.run.stages.views import blanks_of, describe, restored
from citebox.verify.cells import UNANSWERED


class Claims(NamedTuple):
    """What an engine gave for one stage, in the documents' own offsets."""

    answers: Sequence[Mapping[str, Answer]] = ()
    """For each request. A stage of summaries has one for all, unless they were `written`."""
    extractions: Sequence[Extraction] = ()
    """What the engine's calls cost, failed at and noted."""
    written: Mapping[str, WrittenSummary] = {}


def extract(engine: Engine, stage: Stage) -> Claims:
    """Asks the engine for a stage's fields, in the way that its capabilities call for."""
    can = engine.capabilities
    if stage.summaries and can.write_summaries:
        written, extractions = can.write_summaries(stage.summaries)
        return Claims(extractions=extractions, written=dict(zip(stage.names, written, strict=True)))
    if can.fixed_answers is not None:
        given = can.fixed_answers
        return Claims([given] if stage.summaries else share_out(given, stage.requests, stage.locator))
    return _ask(engine, stage) if stage.requests else Claims()


def _ask(engine: Engine, stage: Stage) -> Claims:
    """Makes a task of each request, or several where its fields have different text hidden from them."""
    can = engine.capabilities

    def hidden(field: Field) -> tuple[str, ...]:
        return _excluded_phrases(field) if can.hide_excluded else ()

    passes = [
        (at, phrases)
        for at, request in enumerate(stage.requests)
        for phrases in dict.fromkeys(map(hidden, _for_engine(request).values()))
    ]
    tasks = (_task(stage, stage.requests[at], phrases) for at, phrases in passes)
    if can.extract_all:
        extractions = can.extract_all(list(tasks))
    else:
        extractions = [engine.extract(task.form, task.documents) for task in tasks]
    answers = [dict.fromkeys(request.fields, UNANSWERED) for request in stage.requests]
    for (at, phrases), extraction in zip(passes, extractions, strict=True):
        request = stage.requests[at]
        for name, field in request.fields.items():
            if hidden(field) == phrases:
                answers[at][name] = restored(extraction.answers.get(name, UNANSWERED), request.views, request.alone)
    return Claims(answers, extractions)


def _for_engine(request: FieldRequest) -> dict[str, Field]:
    """The request's fields without the signatures, which the verifier answers from the page's ink."""
    return {name: field for name, field in request.fields.items() if field.looks_like != "signature"}


def _excluded_phrases(field: Field) -> tuple[str, ...]:
    if field.mentions:  # its reader needs the headings, and passes over excluded mentions itself
        return ()
    return tuple(dict.fromkeys(phrase for each in (field, *field.columns.values()) for phrase in each.exclude))


def _task(stage: Stage, request: FieldRequest, exclude: tuple[str, ...]) -> Task:
    """A task with all of the request's fields, since each one's captions mark the values that are not another's."""
    # Blanked parts become empty lines, which a prompt closes up. A blanked phrase leaves its line whole.
    filler = " " if exclude else "\n"
    documents = [view.shown(blanks_of(view, stage.locator, exclude), filler) for view in request.views]
    about = describe(request.views[0]) if request.alone and request.views[0].part else None
    return Task(stage.form.model_copy(update={"fields": _for_engine(request)}), documents, request.given, about)
