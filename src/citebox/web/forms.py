"""Routes for forms: the list, the editor, checking as one types, saving and removing."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, Field

from citebox.config import Settings
from citebox.errors import CiteboxError, FormError, MistakesError, NotFoundError
from citebox.extractor.llm import drafts
from citebox.forms import built_in_forms, form_path, load_form
from citebox.forms.source import parse_source
from citebox.model.form import Form
from citebox.review import service
from citebox.run.delivery import check_template
from citebox.web import responses
from citebox.web.site import LARGEST_ID, Here, Who
from citebox.web.uploads import asked_inputs

router = APIRouter()


class Typed(BaseModel):
    text: str


class Saving(Typed):
    replaces: Annotated[int, Field(ge=0, le=LARGEST_ID)] | None = None


@dataclass(frozen=True)
class Mistake:
    line: int | None
    text: str


@cache
def built_in() -> dict[str, Form]:
    return {name: load_form(name) for name in built_in_forms()}


async def _admitted(user: Who) -> None:
    service.check_saving(user)


@router.get("/forms")
def form_list(request: Request, site: Here) -> Response:
    return responses.page(request, "forms", saved=service.saved_forms(site.desk), built_in=built_in())


@router.get("/forms/editor")
def editor(request: Request, site: Here, saved: str | None = None, copy: str | None = None) -> Response:
    opened = service.saved_form(site.desk, saved) if saved else None
    text = opened.text if opened else _copy_of(copy) if copy else responses.render("web/new_form.yaml")
    destination, no_model = _destination(site.settings)
    return responses.page(
        request,
        "form_editor",
        text=text,
        opened=opened,
        fresh=not (saved or copy),
        model=site.settings.model,
        destination=destination,
        no_model=no_model,
        most_samples=drafts.MOST_SAMPLES,
    )


@router.post("/forms/check")
def check(typed: Typed) -> Response:
    try:
        form = service.typed_form(typed.text)
        check_template(form)
    except FormError as error:
        return responses.data({"mistakes": _mistakes(error, typed.text)})
    counts = {"fields": len(form.fields), "checks": len(form.checks)}
    return responses.data({"mistakes": [], "name": form.form, "inputs": asked_inputs(form), **counts})


@router.post("/forms/save", dependencies=[Depends(_admitted)])
def save(site: Here, user: Who, sent: Saving) -> Response:
    check_template(service.typed_form(sent.text))
    outcome = service.save_form(site.desk, user, sent.text, sent.replaces)
    return responses.data(outcome.model_dump(include={"name", "question", "revision"}))


@router.post("/forms/remove", dependencies=[Depends(_admitted)])
def remove(site: Here, user: Who, form: str, revision: Annotated[int, Query(ge=1, le=LARGEST_ID)]) -> Response:
    service.remove_form(site.desk, user, form, revision)
    return responses.data({"next": "/forms"})


def _copy_of(name: str) -> str:
    """A name from a request is never taken for a path."""
    if name not in built_in_forms():
        raise NotFoundError("No built-in form has this name. Look for it under Forms.")
    return re.sub(r"^form: ", "form: my_", form_path(name).read_text("utf-8"), count=1, flags=re.MULTILINE)


def _destination(settings: Settings) -> tuple[str | None, str | None]:
    """Where a model's text goes, or else why the one that is set cannot be asked."""
    try:
        return drafts.Drafter(settings).destination if settings.model else None, None
    except CiteboxError as error:
        return None, str(error)


def _mistakes(error: FormError, text: str) -> list[Mistake]:
    if isinstance(error, MistakesError):
        return [Mistake(line, text) for line, text in error.mistakes]
    if str(error).startswith(str(service.TYPED)):
        return [Mistake(None, str(error).replace(str(service.TYPED), "This", 1))]
    line = parse_source(text, service.TYPED).lines.get(("report",))  # what is left is the template's
    return [Mistake(line, f'{error} Keep what the template needs, or remove "report" for the default one.')]
