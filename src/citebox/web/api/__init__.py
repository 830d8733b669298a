"""The HTTP API. Its routes and keys are promises, and `docs/http-api.md` describes them."""

from functools import cache

from fastapi import APIRouter, Depends, Response
from fastapi.openapi.utils import get_openapi
from fastapi.security import HTTPBearer

from citebox.web import responses
from citebox.web.api import cases, decisions, documents, failures, files, jobs, questions, renaming, sorting
from citebox.web.api.replies import Error

_ABOUT = (
    "Submit documents, and get each value with the place that states it. A token acts as its account: it has the same "
    "role as in the review app, and sees no more of a dual review."
)
_FAILED = {"model": Error, "description": "What went wrong, and what to do next."}
# The middleware checks the token before any route runs. This only puts it in the document.
_BEARER = HTTPBearer(scheme_name="token", description="From `citebox token add ACCOUNT`.", auto_error=False)

router = APIRouter(
    prefix=responses.API,
    dependencies=[Depends(_BEARER)],
    responses={"4XX": _FAILED, "5XX": _FAILED},
    generate_unique_id_function=lambda route: route.name,
)
for _part in (jobs, cases, documents, files, decisions, sorting, questions, renaming, failures):
    router.include_router(_part.router)


@router.get(responses.OPENAPI.removeprefix(responses.API), include_in_schema=False)
def openapi() -> Response:
    """The OpenAPI document."""
    return responses.data(_document())


@cache
def _document() -> object:
    return get_openapi(title="citebox", version="1", description=_ABOUT, routes=router.routes)
