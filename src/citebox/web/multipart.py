"""Reading the texts, files and inputs of a multipart request."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Request
from starlette.datastructures import FormData, UploadFile

from citebox.forms.inputs import parse_inputs
from citebox.model.base import Value
from citebox.model.form import Form
from citebox.system.paths import LoadedFile, from_bytes

_MOST_FILES = 2000


async def _sent(request: Request) -> AsyncIterator[FormData]:
    async with request.form(max_files=_MOST_FILES) as sent:
        yield sent


Multipart = Annotated[FormData, Depends(_sent)]


def sent_inputs(form: Form, sent: FormData) -> dict[str, Value]:
    """The form's inputs, parsed from the parts named `input.KEY`."""
    return parse_inputs(form, given_inputs(sent))


def given_inputs(sent: FormData) -> dict[str, str]:
    """The text of each part named `input.KEY`, by its key."""
    return {key.removeprefix("input."): sent_text(sent, key) for key in sent if key.startswith("input.")}


def sent_text(sent: FormData, key: str) -> str:
    """A text part, or "" if it is missing or is a file."""
    value = sent.get(key, "")
    return value if isinstance(value, str) else ""


def sent_files(sent: FormData) -> list[LoadedFile]:
    """The documents in the parts named `files`, read into memory."""
    return [from_bytes(upload_name(file), file.file.read()) for file in uploaded_files(sent, "files")]


def uploaded_files(sent: FormData, key: str) -> list[UploadFile]:
    """The parts named `key` that are files with a name."""
    return [file for file in sent.getlist(key) if isinstance(file, UploadFile) and file.filename]


def upload_name(file: UploadFile) -> str:
    """An uploaded file's name. It is only ever shown, and never used as a path."""
    return (file.filename or "").replace("%22", '"')[-255:]  # how browsers send a quotation mark
