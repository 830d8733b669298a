"""Routes for forms: the list, the editor, checking as one types, saving and removing."""

import re
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from pydantic import BaseModel, Field

from citebox.config import Settings
from citebox.db import unsaved_forms
from citebox.errors import CiteboxError, FormError, MistakesError, NotFoundError, RefusedError
from citebox.extractor.llm import drafts
from citebox.forms import built_in_forms, form_path
from citebox.forms.json_schema import is_schema
from citebox.forms.source import parse_source
from citebox.messages import worded
from citebox.model.saved_form import SavedForm, UnsavedText
from citebox.review import service
from citebox.run.delivery import check_template
from citebox.web import responses
from citebox.web.chosen_forms import built_in
from citebox.web.site import LARGEST_ID, CurrentSite, CurrentUser
from citebox.web.uploads import asked_inputs

UNSAVED = "/forms/unsaved"
router = APIRouter()


class FormText(BaseModel):
    """A form's text as it is in the editor."""

    text: str


class FormToSave(FormText):
    """A form's text, and the revision that it may replace."""

    replaces: Annotated[int, Field(ge=0, le=LARGEST_ID)] | None = None


class TextToKeep(BaseModel):
    """What is unsaved in the editor, or None once nothing is."""

    unsaved: UnsavedText | None


@dataclass(frozen=True)
class EditorMistake:
    """A mistake in a form, with its line if that is known."""

    line: int | None
    text: str


async def require_admin(user: CurrentUser) -> None:
    """Refuses a user who may not save forms, before the request's body is looked at."""
    service.check_saving(user)


@router.get("/forms")
def form_list(request: Request, site: CurrentSite, user: CurrentUser) -> Response:
    """The page that lists the person's unsaved texts, and the saved and the built-in forms."""
    unsaved = [(slot, dict(parse_qsl(slot.place))) for slot in unsaved_forms.list_all(site.service.database, user.name)]
    saved = service.saved_forms(site.service)
    return responses.page(request, "forms", unsaved=unsaved, saved=saved, built_in=built_in())


@router.get("/forms/editor")
def editor(
    request: Request, site: CurrentSite, user: CurrentUser, saved: str | None = None, copy: str | None = None
) -> Response:
    """The form editor, opened on a saved form, a copy of a built-in one, or a new one.

    What the person left unsaved there comes back, even if its form has been removed since.
    """
    place = urlencode({"saved": saved} if saved else {"copy": copy} if copy else {})
    left = {slot.place for slot in unsaved_forms.list_all(site.service.database, user.name)}
    try:
        opened = service.saved_form(site.service, saved) if saved else None
    except NotFoundError:
        if place not in left:
            raise
        opened = None
    text = opened.text if opened else _copy_of(copy) if copy else responses.render("web/new_form.yaml")
    destination, no_model = _destination(site.settings)
    return responses.page(
        request,
        "form_editor",
        text=text,
        opened=opened,
        slot=unsaved_forms.open_slot(site.service.database, user.name, place),
        fresh=not (saved or copy),
        model=site.settings.model,
        destination=destination,
        no_model=no_model,
        most_samples=drafts.MOST_SAMPLES,
    )


@router.post(UNSAVED)
def keep_unsaved(site: CurrentSite, sent: TextToKeep, x_editor_key: Annotated[str, Header()]) -> Response:
    """Keeps the editor's text. It needs the page's key and no session, since that may have ended during the typing."""
    if not unsaved_forms.keep(site.service.database, x_editor_key, sent.unsaved):
        raise RefusedError("This page is too old for its text to be kept. Save or download the form.")
    return responses.data({})


@router.post("/forms/check")
def check(typed: FormText) -> Response:
    """A form's mistakes or, if it has none, its name, inputs and counts."""
    try:
        form = service.typed_form(typed.text)
        check_template(form)
    except FormError as error:
        return responses.data({"mistakes": _mistakes(error, typed.text)})
    counts = {"fields": len(form.fields), "checks": len(form.checks)}
    return responses.data({"mistakes": [], "name": form.form, "inputs": asked_inputs(form), **counts})


@router.post("/forms/save", dependencies=[Depends(require_admin)])
def save(site: CurrentSite, user: CurrentUser, sent: FormToSave) -> Response:
    """Saves a form, or answers with the question to confirm if its name is in use."""
    check_template(service.typed_form(sent.text))
    outcome = service.save_form(site.service, user, sent.text, sent.replaces)
    answer = outcome.model_dump(include={"name", "question", "revision"})
    if isinstance(outcome, SavedForm):
        answer["key"] = unsaved_forms.open_slot(
            site.service.database, user.name, urlencode({"saved": outcome.name})
        ).key
    return responses.data(answer)


@router.post("/forms/remove", dependencies=[Depends(require_admin)])
def remove(
    site: CurrentSite, user: CurrentUser, form: str, revision: Annotated[int, Query(ge=1, le=LARGEST_ID)]
) -> Response:
    """Removes a saved form."""
    service.remove_form(site.service, user, form, revision)
    return responses.data({"next": "/forms"})


def _copy_of(name: str) -> str:
    """A built-in form's text under a new name. A name from a request is never taken for a path."""
    if name not in built_in_forms():
        raise NotFoundError("No built-in form has this name. Look for it under Forms.")
    return re.sub(r"^form: ", "form: my_", form_path(name).read_text("utf-8"), count=1, flags=re.MULTILINE)


def _destination(settings: Settings) -> tuple[str | None, str | None]:
    """Where a model's text goes, or else why the one that is set cannot be asked."""
    try:
        return drafts.Drafter(settings).destination if settings.model else None, None
    except CiteboxError as error:
        return None, worded(str(error), "app")


def _mistakes(error: FormError, text: str) -> list[EditorMistake]:
    if isinstance(error, MistakesError):
        return [EditorMistake(line, text) for line, text in error.mistakes]
    if str(error).startswith(str(service.TYPED)):
        return [EditorMistake(None, str(error).replace(str(service.TYPED), "This", 1))]
    try:
        source = parse_source(text, service.TYPED)
    except FormError:  # only a schema gets this far, as it may be deeper than a form
        return [EditorMistake(None, str(error))]
    if is_schema(source.data):  # its mistakes are told by their paths
        return [EditorMistake(None, said) for said in str(error).splitlines()]
    line = source.lines.get(("report",))  # what is left is the template's
    return [EditorMistake(line, f'{error} Keep what the template needs, or remove "report" for the default one.')]
