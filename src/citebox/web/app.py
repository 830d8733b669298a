"""The FastAPI application: its routers, its static files, and the response for each kind of error."""

from importlib.resources import files

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from citebox.errors import CiteboxError, NotFoundError, RefusedError, SlowDownError, StaleError, UnavailableError
from citebox.web import (
    accounts,
    api,
    audit,
    case_list,
    cases,
    documents,
    downloads,
    failures,
    form_trials,
    forms,
    learning,
    pages,
    questions,
    queue,
    renaming,
    responses,
    review,
    sign_in,
    sorting,
    uploads,
)
from citebox.web.api.replies import explain
from citebox.web.authentication import AuthenticationMiddleware
from citebox.web.site import Site

_STATUS = {NotFoundError: 404, SlowDownError: 429, RefusedError: 403, StaleError: 409, UnavailableError: 503}
_NO_SUCH_PAGE = "There is no such page. Check the address."
_MEDIA = {"css": "text/css", "js": "text/javascript"}

_static = APIRouter()


@_static.get("/static/{name}")
def static(name: str) -> Response:
    """A script or a style sheet. The name is only compared with those of the folder's files."""
    for file in (files("citebox") / "templates" / "web" / "static").iterdir():
        if file.name == name:
            kind = name.rpartition(".")[2]
            content = responses.render(f"web/static/{name}") if kind == "css" else file.read_bytes()
            return Response(content, media_type=_MEDIA[kind])
    raise NotFoundError(_NO_SUCH_PAGE)


def make_app(site: Site) -> FastAPI:
    """The application, with every route behind authentication."""
    app = FastAPI(
        openapi_url=None,
        redirect_slashes=False,
        # Traces would hold addresses with the token, and error texts that quote documents.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.site, app.state.learner = site, learning.Learner()
    for router in (sign_in.router, cases.router, uploads.router, review.router, pages.router, _static):
        app.include_router(router)
    app.include_router(queue.router)
    app.include_router(accounts.router)
    app.include_router(accounts.own_router)
    app.include_router(audit.router)
    app.include_router(case_list.router)
    app.include_router(learning.router)
    app.include_router(forms.router)
    app.include_router(form_trials.router)
    app.include_router(questions.router)
    app.include_router(downloads.router)
    app.include_router(documents.router)
    app.include_router(sorting.router)
    app.include_router(failures.router)
    app.include_router(renaming.router)
    app.include_router(api.router)
    for kind in (CiteboxError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(AuthenticationMiddleware, site=site)
    return app


def _explain(request: Request, error: Exception) -> Response:
    """The response for an error, with the status of its kind."""
    if responses.for_api(request) and isinstance(error, RequestValidationError | HTTPException):
        return responses.failure(request, *explain(error), getattr(error, "headers", None))
    if isinstance(error, RequestValidationError):
        where, *names = error.errors()[0]["loc"]
        if where == "path":
            return responses.failure(request, 404, _NO_SUCH_PAGE)
        return responses.failure(
            request,
            400,
            f"The request's {names[0] if names else where} is missing or wrong. Reload the page, and try again.",
        )
    if isinstance(error, HTTPException):
        text = _NO_SUCH_PAGE if error.status_code == 404 else error.detail
        return responses.failure(request, error.status_code, text, error.headers)
    status = next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 400)
    return responses.failure(request, status, str(error))
