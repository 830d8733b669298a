"""Put one stage's fields to an engine: of the whole case, or of each part by itself."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from citebox.extractor.answers import AnswersEngine
from citebox.extractor.engine import Concurrent, Engine, Given, Task
from citebox.model.claim import Answer, Claim, Extraction
from citebox.model.document import Document
from citebox.model.form import Field, Form
from citebox.model.geometry import Span
from citebox.run.stages.views import Blanks, View, joined, restored
from citebox.verify.cells import UNANSWERED
from citebox.verify.quotes.locator import Locator
from citebox.verify.reasons import in_quotes


class Request(NamedTuple):
    fields: dict[str, Field]
    views: Sequence[View]
    alone: bool
    """The fields are asked of one document or part by itself."""
    given: Mapping[str, Given]


class Asked(NamedTuple):
    answers: list[dict[str, Answer]]
    """For each request."""
    extractions: list[Extraction]


def ask(engine: Engine, form: Form, requests: Sequence[Request], locator: Locator) -> Asked:
    if isinstance(engine, AnswersEngine):
        return Asked(_dealt(engine.answers, requests, locator), [])
    if isinstance(engine, Concurrent):
        # A model reads excluded text too, such as the question that a patient answers. The verifier refuses it.
        tasks = [_task(form, request, locator, ()) for request in requests]
        extractions = engine.extract_all(tasks) if tasks else []
        return Asked([_answers(*each) for each in zip(requests, extractions, strict=True)], extractions)
    asked = Asked([], [])
    for request in requests:
        asked.answers.append({})
        for phrases in dict.fromkeys(map(_blanked_for, request.fields.values())):
            # All of the fields, since each one's labels mark the values that are not another's.
            task = _task(form, request, locator, phrases)
            asked.extractions.append(engine.extract(task.form, task.documents))
            answers = _answers(request, asked.extractions[-1])
            asked.answers[-1] |= {
                name: answers[name] for name in answers if _blanked_for(request.fields[name]) == phrases
            }
    return asked


def shown(views: Sequence[View], locator: Locator) -> list[Document]:
    """As a model is shown them: without what is out of scope."""
    return [view.shown(_blanks(view, locator, ()), "\n") for view in views]


def describe(view: View) -> str:
    """For people: `“Entry 3” on page 2 of packet.pdf`."""
    if view.part is None:
        return view.source.name
    page = f"on page {view.part.start.page} of" if len(view.source.pages) > 1 else "in"
    return f"{in_quotes(view.part.title)} {page} {view.source.name}"


def _blanked_for(field: Field) -> tuple[str, ...]:
    """The phrases whose text the local engine is not shown, so that it goes on to the next best place."""
    if field.mentions:  # it needs the headings, and passes over excluded mentions itself
        return ()
    return tuple(dict.fromkeys(phrase for each in (field, *field.columns.values()) for phrase in each.exclude))


def _task(form: Form, request: Request, locator: Locator, exclude: tuple[str, ...]) -> Task:
    # Blanked parts become empty lines, which a prompt closes up. A blanked phrase leaves its line whole.
    documents = [view.shown(_blanks(view, locator, exclude), " " if exclude else "\n") for view in request.views]
    about = describe(request.views[0]) if request.alone and request.views[0].part else None
    return Task(form.model_copy(update={"fields": request.fields}), documents, request.given, about)


def _blanks(view: View, locator: Locator, exclude: tuple[str, ...]) -> Blanks:
    flow = locator.flows[view.source.id]
    within = Span(flow.offset(view.part.start), flow.offset(view.part.end)) if view.part else flow.whole
    blanks: dict[int, list[Span]] = {}
    for span in (*flow.out_of_scope, *(one.span for one in flow.excluded(exclude))):
        for page, share in flow.on_pages(span) if span.overlaps(within) else ():
            blanks.setdefault(page.number, []).append(share)
    return blanks


def _answers(request: Request, extraction: Extraction) -> dict[str, Answer]:
    answers = {name: extraction.answers.get(name, UNANSWERED) for name in request.fields}
    return {name: restored(answer, request.views, request.alone) for name, answer in answers.items()}


def _dealt(answers: Mapping[str, Answer], requests: Sequence[Request], locator: Locator) -> list[dict[str, Answer]]:
    """Given answers are for the whole case, so each goes to the parts in which its quotes stand."""
    dealt: list[dict[str, Answer]] = [{} for _ in requests]
    for name in dict.fromkeys(name for request in requests for name in request.fields):
        takers = [at for at, request in enumerate(requests) if name in request.fields]
        answer = answers.get(name, UNANSWERED)
        first = requests[takers[0]]
        if first.alone and first.fields[name].per_part:
            shares = list(_shares(answer, [requests[at].views[0] for at in takers], locator))
        else:
            shares = [answer, *(Answer(gaps=answer.gaps) for _ in takers[1:])]
        for at, share in zip(takers, shares, strict=True):
            dealt[at][name] = share
    return dealt


def _shares(answer: Answer, views: Sequence[View], locator: Locator) -> Iterator[Answer]:
    """A claim that stands nowhere is shown by the first part that has none, or else by the first part."""
    own: list[list[Claim]] = [
        [claim for claim in answer.claims if locator.locate(view.restored(claim, True))] for view in views
    ]
    strays = tuple(claim for claim in answer.claims if not any(claim in claims for claims in own))
    host = next((at for at, claims in enumerate(own) if not claims), 0)
    for at, (view, claims) in enumerate(zip(views, own, strict=True)):
        share = restored(Answer(claims=tuple(claims), gaps=answer.gaps), [view], True)
        yield joined([share, restored(Answer(claims=strays), [view], True)]) if at == host else share
