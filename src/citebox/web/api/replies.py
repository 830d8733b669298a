"""What the API's replies have in common."""

import json
from collections.abc import Mapping

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict
from pydantic_core import to_jsonable_python
from starlette.exceptions import HTTPException

from citebox.review.service import Overview
from citebox.web.responses import OPENAPI

ETAG = {"ETag": {"description": "Send it as If-Match with a decision.", "schema": {"type": "string"}}}
_MISFITS = {
    400: "The body cannot be read ({}). Send it as the OpenAPI document describes.",
    404: f"There is no such route. {OPENAPI} lists them all.",
    405: f"This route does not take that method. {OPENAPI} lists those that it does.",
}


class Reply(BaseModel):
    """The base of every reply's body. Keys may be added in later versions, so the document does not bar others."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)


class Error(Reply):
    """The body of a failed request."""

    error: str
    """The cause, and then the next step. It is for people: a program goes by the status."""


def reply(content: BaseModel, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """A model as a JSON response. Pydantic's own JSON mode refuses a lone surrogate."""
    text = json.dumps(content.model_dump(), default=to_jsonable_python, ensure_ascii=False, separators=(",", ":"))
    return Response(text.encode(errors="replace") + b"\n", status, headers, "application/json")


def etag(overview: Overview) -> dict[str, str]:
    """The ETag header for the version of a case."""
    return {"ETag": f'"{overview.version}"'}


def explain(error: RequestValidationError | HTTPException) -> tuple[int, str]:
    """The status and the text for a request that does not fit the document."""
    if isinstance(error, HTTPException):
        return error.status_code, _MISFITS.get(error.status_code, "{}").format(error.detail)
    mistake = error.errors()[0]
    where, *names = mistake["loc"]
    if where == "path" and names != ["failure_id"]:
        return 404, "There is no such case. Address a case by its number, the `id` that jobs and lists give."
    if where == "body" and (not names or mistake["type"] == "json_invalid"):
        return 400, "The body is not a JSON object. Send one, with the header Content-Type: application/json."
    if mistake["type"] == "extra_forbidden":
        return 400, f'"{names[-1]}" is not known here. Check its spelling against the OpenAPI document.'
    cause = (
        "is missing" if mistake["type"] == "missing" else f"is wrong ({mistake['msg'].removeprefix('Value error, ')})"
    )
    return 400, f'"{".".join(map(str, names))}" {cause}. Send it as the OpenAPI document describes.'
