"""Asking one question about a case's documents."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict

from citebox.model.case import Case
from citebox.run.questions import parse_question
from citebox.run.workspace import ServerWatcher
from citebox.web.api.replies import reply
from citebox.web.questions import answerer
from citebox.web.site import CaseId, CurrentSite, CurrentUser
from citebox.web.streams import TURNS

router = APIRouter()


class Question(BaseModel):
    """A question in plain words."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    question: str
    type: str | None = None
    """Such as `date`, `money`, `names` or `passage`. Left out, it comes from the question."""


@router.post("/cases/{case_id}/ask", response_model=Case)
def ask(site: CurrentSite, user: CurrentUser, case_id: CaseId, sent: Question) -> Response:
    """Answers with the case's own engine, as a result whose one field is `answer`. Nothing is stored."""
    answer = answerer(site, user, case_id, parse_question(sent.question, sent.type))
    with TURNS:
        return reply(answer(ServerWatcher()).case)
