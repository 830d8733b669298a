"""Routes that answer a question about a case's documents, and keep one as a field. No answer is stored."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from citebox.forms import built_in_forms
from citebox.model.base import Value
from citebox.model.case import Dossier
from citebox.model.cell import Evidence
from citebox.model.user import User
from citebox.review import service
from citebox.run import changes, questions
from citebox.run.engines import start_engine
from citebox.run.workspace import Watcher, open_workspace
from citebox.text.folding import fold
from citebox.web import responses
from citebox.web.cell_text import absence, written
from citebox.web.forms import require_admin
from citebox.web.multipart import Multipart, sent_text
from citebox.web.places import PagePlace, Places
from citebox.web.site import CaseId, CurrentSite, CurrentUser, Site
from citebox.web.streams import Stream, streamed
from citebox.web.urls import case_url, document_url

router = APIRouter(prefix="/cases/{case_id}")

_TYPES = {
    "date": "A date",
    "money": "An amount of money",
    "number": "A number",
    "quantity": "A quantity with its unit",
    "id": "An identifier",
    "name": "A name",
    "names": "A list of names",
    "bool": "Yes or no",
    "text": "A few words",
    "texts": "A list of things",
    "passage": "A passage",
}
_NAME_WORDS = 4


class QuestionToKeep(BaseModel):
    """A question, the name of the field that it is to be, and that of a saved or a new form."""

    question: str
    type: str
    field: str
    form: str
    is_new: bool = False


@dataclass(frozen=True)
class AnswerValue:
    """One value of an answer and its place. Without a value, the place is where to look."""

    text: str | None
    place: PagePlace | None


@dataclass(frozen=True)
class Answer:
    """An answer as the page shows it, with what is needed to keep its question."""

    question: str
    type: str
    field: str
    """A name to suggest for it."""
    absence: str | None
    needs_review: bool
    reasons: Sequence[str]
    values: Sequence[AnswerValue]


@router.get("/ask")
def question_page(request: Request, site: CurrentSite, user: CurrentUser, case_id: CaseId) -> Response:
    """The page on which to ask about a case's documents."""
    overview = service.overview(site.service, user, case_id)
    service.check_asking(site.service, user, overview.case)
    listed = [one for one in overview.case.documents if not one.replaced]
    documents = [
        {"id": one.id, "name": one.name, "pages": one.pages, "url": document_url(case_id, one.id)} for one in listed
    ]
    return responses.page(
        request,
        "ask",
        overview=overview,
        url=case_url(case_id),
        documents=documents,
        types=_TYPES,
        saved=service.saved_forms(site.service),
        is_built_in=overview.form.form in built_in_forms(),
    )


@router.post("/ask")
def ask(site: CurrentSite, user: CurrentUser, case_id: CaseId, sent: Multipart) -> Response:
    """Streams the answer to a question."""
    question = questions.parse_question(sent_text(sent, "question"), sent_text(sent, "type"))
    answer = answerer(site, user, case_id, question)

    def work(stream: Stream) -> None:
        answered = answer(stream)
        for failure in answered.case.run.failures:
            stream.send(problem=failure)
        for note in answered.case.run.notes:
            stream.warn(note)
        stream.send(answer=_answer(question, answered, Places(site.service, case_id, answered.case.documents)))

    return streamed(work)


def answerer(site: Site, user: User, case_id: int, question: questions.Question) -> Callable[[Watcher], Dossier]:
    """Checks that the user may ask about a case, and returns the slow work of answering.

    It takes the case's own engine, so no text goes where it has not gone.
    """
    case, form, documents = service.dossier(site.service, user, case_id)
    service.check_asking(site.service, user, case)
    current = [document for document, listed in zip(documents, case.documents, strict=True) if not listed.replaced]
    choice = changes.same_engine(site.settings, changes.load_record(site.service.database, case.case))

    def answer(watcher: Watcher) -> Dossier:
        with open_workspace(site.settings, False, watcher) as workspace:
            engine = start_engine(workspace, choice._replace(examples=0, max_error=None))
            return questions.answer(workspace, current, question, engine, form.locale)

    return answer


@router.post("/keep-question", dependencies=[Depends(require_admin)])
def keep(site: CurrentSite, user: CurrentUser, case_id: CaseId, sent: QuestionToKeep) -> Response:
    """Adds a question to a saved form. A new form extends the case's own, if that is built in."""
    field = questions.field_of(questions.parse_question(sent.question, sent.type))
    field = field.model_copy(update={"title": None})  # its name now says what it is about
    own = service.overview(site.service, user, case_id).form.form
    extends = own if own in built_in_forms() else None
    saved = service.add_field(site.service, user, sent.form, sent.field.strip(), field, sent.is_new, extends)
    return responses.data({"form": saved.name, "title": saved.title})


def _answer(question: questions.Question, dossier: Dossier, places: Places) -> Answer:
    result, field = dossier.case.fields[questions.FIELD], dossier.form.fields[questions.FIELD]
    cells = [cell for _, cell in dossier.case.cells()]

    def shown(value: Value | None, evidence: Sequence[Evidence]) -> AnswerValue:
        return AnswerValue(written(field, value, dossier.form.locale), places.of(evidence[0]) if evidence else None)

    doubted = [one for one in (result, *cells) if one.needs_review or one.status == "unread"]
    return Answer(
        question=question.text,
        type=questions.type_name(field),
        field="_".join(re.findall(r"[a-z][a-z0-9]*", fold(field.title or "").text)[:_NAME_WORDS]),
        absence=absence(result),
        needs_review=result.needs_review,
        reasons=list(dict.fromkeys(reason.text for one in doubted for reason in one.reasons)),
        values=[shown(*one) for cell in cells for one in questions.statements(cell)],
    )
