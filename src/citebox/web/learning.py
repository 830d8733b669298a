"""The page on which an admin starts learning from reviews, and sees what it changed."""

import logging
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from citebox.db.form_versions import list_versions
from citebox.db.learning import decided_cases
from citebox.errors import CiteboxError, NotFoundError, RefusedError, StaleError
from citebox.learning.learned import LapsedModel, load_learned
from citebox.learning.summary import HEADINGS, LearningSummary, summarise
from citebox.learning.versions import FormVersion, versions_of
from citebox.messages import operator_step
from citebox.model.form import Form
from citebox.review import service
from citebox.run.engines import choose_engine, start_engine
from citebox.run.learn import LearningOutcome, learn_form
from citebox.run.workspace import ServerWatcher, open_workspace
from citebox.web import responses
from citebox.web.site import CurrentSite, CurrentUser, Site

log = logging.getLogger(__name__)
router = APIRouter()


@dataclass
class LearningAttempt:
    """The latest learning that this server started. What it comes to is in the database."""

    form: str
    fingerprint: str
    doing: str | None = "Starting"
    """None once it has ended."""
    taught: LearningOutcome | None = None
    failure: str | None = None


@dataclass
class Learner:
    """The server's one slot for learning. Forms take turns, since learning takes a core from the reviewers."""

    latest: LearningAttempt | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)


@dataclass(frozen=True)
class LearnedState:
    """What is learned of one form for one engine."""

    title: str
    when: datetime | None = None
    summary: LearningSummary | None = None
    lapsed: str | None = None


async def _learner(request: Request, user: CurrentUser) -> Learner:
    if user.role != "admin":
        raise RefusedError("Only an admin can see and start learning. Ask one to do it.")
    learner: Learner = request.app.state.learner
    return learner


AdminLearner = Annotated[Learner, Depends(_learner)]


@router.get("/learning")
def learning_page(request: Request, site: CurrentSite, learner: AdminLearner) -> Response:
    """The page with what each version of each form has learned."""
    # Taken first: had it ended after the database was read, the page would show the old state and wait for nothing.
    attempt = learner.latest and LearningAttempt(**vars(learner.latest))
    forms = [
        (version, len(decided_cases(site.service.database, version.form.form)[0]), _states(site, version.form))
        for version in _versions(site)
    ]
    model = site.settings.model
    return responses.page(request, "learning", forms=forms, attempt=attempt, headings=HEADINGS, model=model)


@router.get("/learning/progress")
def progress(learner: AdminLearner) -> Response:
    """What the learning is doing now, or null once it has ended."""
    return responses.data({"doing": learner.latest and learner.latest.doing})


@router.post("/learning")
def start(site: CurrentSite, learner: AdminLearner, form: str, version: str | None = None) -> Response:
    """Starts learning a version of a form in a background thread."""
    named = (one for one in _versions(site) if one.form.form == form)
    if (chosen := next((one for one in named if version in (None, one.fingerprint)), None)) is None:
        raise NotFoundError("This form has been changed, or no stored case has it. Reload the page.")
    with learner.lock:
        if learner.latest and learner.latest.doing:
            raise StaleError(f"The form {learner.latest.form} is being learned. Wait until that has ended.")
        learner.latest = LearningAttempt(form, chosen.fingerprint)
        # A daemon, since nothing is stored before the end: a server that stops leaves what was learned before.
        threading.Thread(target=_learn, args=(site, chosen.form, learner.latest), daemon=True).start()
    return responses.data({"next": "/learning"})


def _versions(site: Site) -> Iterator[FormVersion]:
    saved = {form.name: form.text for form in service.saved_forms(site.service)}
    for name, used in list_versions(site.service.database).items():
        yield from versions_of(used, service.typed_form(saved[name]) if name in saved else None)


def _learn(site: Site, form: Form, attempt: LearningAttempt) -> None:
    def show_progress(doing: str) -> None:
        attempt.doing = doing

    try:
        with open_workspace(site.settings, False, ServerWatcher()) as bare:
            workspace = bare._replace(database=site.service.database)
            engine = start_engine(workspace, choose_engine(site.settings, form, None, None, False))
            attempt.taught = learn_form(workspace, form, engine, (), show_progress)
    except CiteboxError as error:
        attempt.failure = str(error)
    except Exception as error:
        log.error("Learning failed with %s", type(error).__name__)  # its text may quote a document
        attempt.failure = "Learning failed, and nothing has changed. " + operator_step(
            "Run `citebox learn` to see why."
        )
    finally:
        attempt.doing = None


def _states(site: Site, form: Form) -> list[LearnedState]:
    states = []
    for model in ("", site.settings.model) if site.settings.model else ("",):
        title, learned = (
            f"Model {model}" if model else "Without a model",
            load_learned(site.service.database, form, model),
        )
        if isinstance(learned, LapsedModel):
            states.append(LearnedState(title, lapsed=learned.why))
        elif learned:
            states.append(LearnedState(title, learned.when, summarise(form, learned, form.max_error, local=not model)))
    return states
