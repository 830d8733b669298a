"""Routes for new cases: choosing a form, sending files, and following their reading."""

import re
import shutil
from collections.abc import AsyncIterator, Sequence
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from starlette.datastructures import FormData, UploadFile

from citebox import desk
from citebox.errors import FormError, NotFoundError, StaleError, UnavailableError, UsageError
from citebox.forms import built_in_forms, load_form
from citebox.forms.inputs import example, parse_inputs
from citebox.model.base import Value
from citebox.model.form import Form
from citebox.paths import CaseFiles, Given, gather
from citebox.web import responses
from citebox.web.links import case_url
from citebox.web.site import Here, Site, Who
from citebox.web.uploads import Upload

router = APIRouter()

_MOST_FILES = 2000
_FORM_SUFFIXES = (".yaml", ".yml", ".json")


async def _sent(request: Request) -> AsyncIterator[FormData]:
    async with request.form(max_files=_MOST_FILES) as sent:
        yield sent


Sent = Annotated[FormData, Depends(_sent)]


@router.post("/forms/inputs")
def form_inputs(site: Here, sent: Sent) -> Response:
    return responses.data(
        [
            {
                "name": name,
                "heading": given.heading(name),
                "hint": given.default or " or ".join(given.options) or example(given).removeprefix("TEXT"),
                "optional": given.optional or given.default is not None,
            }
            for name, given in _form(site, sent).inputs.items()
        ]
    )


@router.post("/uploads")
def upload(site: Here, user: Who, sent: Sent) -> Response:
    """Everything that can be wrong with the request is found before it is taken."""
    form, files, name = _form(site, sent), _files(sent, "files"), _text(sent, "name").strip() or None
    if not files:
        raise UsageError("No file was sent. Choose at least one.")
    each = _text(sent, "each") == "true" and len(files) > 1
    if each and name:
        raise UsageError("A name is for one case, but each file is to be a case of its own. Leave the name out.")
    inputs = _inputs(form, sent)
    folder = TemporaryDirectory(prefix="citebox-upload-")
    try:
        given = [Given(_keep(file, Path(folder.name, str(at))), _name(file)) for at, file in enumerate(files)]
        cases = [_case(group, name) for group in ([[one] for one in given] if each else [given])]
        if name:
            desk.check_upload(site.desk, user, name, form)
            if _text(sent, "again") != "true" and _is_taken(site, name):
                raise StaleError(f'There is a case "{name}" already. Give another name, or say that it is to be rerun.')
    except BaseException as error:
        folder.cleanup()
        if isinstance(error, OSError):
            raise UnavailableError(f"The files cannot be kept: {error.strerror}. Mend that on the server.") from None
        raise
    taken = Upload(user, form, inputs, cases, folder, _text(sent, "password") or None)
    site.uploads.add(taken)
    return responses.data({"next": f"/uploads/{taken.id}"})


@router.get("/uploads/{upload_id}")
def upload_page(request: Request, site: Here, user: Who, upload_id: str) -> Response:
    return responses.page(request, "progress", upload=site.uploads.find(user, upload_id))


@router.get("/uploads/{upload_id}/progress")
def progress(site: Here, user: Who, upload_id: str) -> Response:
    found = site.uploads.find(user, upload_id)
    done = found.seen = found.done  # read first, so that the rest is final if it says so
    cases = [{"name": name, "url": case_url(id)} for id, name in found.made]
    lands = done and len(cases) == 1 and not found.problems
    return responses.data(
        {
            "doing": found.doing,
            "share": found.share,
            "done": done,
            "problems": found.problems,
            "cases": cases,
            "next": cases[0]["url"] if lands else None,
        }
    )


def _is_taken(site: Site, name: str) -> bool:
    try:
        desk.case_id(site.desk, name)
    except NotFoundError:
        return False
    return True


def _inputs(form: Form, sent: FormData) -> dict[str, Value]:
    try:
        return parse_inputs(form, {name: _text(sent, f"input.{name}") for name in form.inputs})
    except UsageError as error:
        raise UsageError(re.sub(r"--input [^\s=]+=", "", str(error))) from None


def _text(sent: FormData, key: str) -> str:
    value = sent.get(key, "")
    return value if isinstance(value, str) else ""


def _files(sent: FormData, key: str) -> list[UploadFile]:
    return [file for file in sent.getlist(key) if isinstance(file, UploadFile) and file.filename]


def _name(file: UploadFile) -> str:
    """Only ever shown. The file is kept under a number."""
    return (file.filename or "").replace("%22", '"')[-255:]  # how browsers send a quotation mark


def _keep(file: UploadFile, path: Path) -> Path:
    with path.open("wb") as kept:
        shutil.copyfileobj(file.file, kept)
    return path


def _case(files: Sequence[Given], name: str | None) -> CaseFiles:
    checked = gather([file.path for file in files], name)
    return checked._replace(files=tuple(files), stem=PurePosixPath(files[0].name.partition("/")[0]).stem)


def _form(site: Site, sent: FormData) -> Form:
    """A name from a request is never taken for a path."""
    kind, _, name = _text(sent, "form").partition(":")
    if kind == "own":
        return _own_form(_files(sent, "form_file"))
    if kind == "built-in" and name in built_in_forms():
        return load_form(name)
    for form in desk.stored_forms(site.desk) if kind == "used" else ():
        if form.form == name:
            return form
    raise FormError("There is no such form. Choose one from the list, or send a form file.")


def _own_form(files: Sequence[UploadFile]) -> Form:
    """Loaded from a folder that holds only what was sent, so that its template can be found beside it."""
    names = [PurePosixPath(_name(file)).name for file in files]
    forms = [name for name in names if name.lower().endswith(_FORM_SUFFIXES) or len(names) == 1]
    if len(forms) != 1:
        raise FormError("Choose one form file, in YAML or JSON, and with it any templates that it names.")
    with TemporaryDirectory(prefix="citebox-form-") as folder:
        try:
            for file, name in zip(files, names, strict=True):
                _keep(file, Path(folder, name))
            return load_form(Path(folder, forms[0]))
        except (OSError, ValueError):
            raise FormError("The form file's name cannot be used. Give it a plain, short name.") from None
        except FormError as error:
            raise FormError(str(error).replace(f"{folder}/", "")) from None
