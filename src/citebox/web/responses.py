"""Pages, JSON and failures, as the app sends them."""

import json
from collections.abc import Mapping
from datetime import datetime
from functools import cache

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment

from citebox.forms.headings import full_heading
from citebox.messages import operator_step, worded
from citebox.reports.environment import html_environment, printable

API = "/api/v1"
OPENAPI = f"{API}/openapi.json"
OWN_FAULT = "Something went wrong in citebox itself. Try again, and if it goes on, " + operator_step("look at its log.")
_HEADINGS = {403: "Not allowed", 404: "Not found", 409: "This has changed", 503: "Not available"}


def policy(*, styles: str = "", scripts: str = "") -> str:
    """A Content-Security-Policy that allows only the app's own files, and inline sources named by their hashes."""
    return (
        f"default-src 'none'; script-src 'self' {scripts}; style-src 'self' {styles}; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ).replace(" ;", ";")


@cache
def _environment() -> Environment:
    environment = html_environment()
    environment.filters["full_heading"] = full_heading
    return environment


def render(template: str, **context: object) -> str:
    """Renders a template, with characters that cannot be shown replaced."""
    return printable(_environment().get_template(template).render(context))


def page(request: Request, name: str, status: int = 200, **context: object) -> Response:
    """The HTML response of the template `web/NAME.html.j2`."""
    html = render(f"web/{name}.html.j2", visitor=request.state.visitor, here=request.scope["path"], **context)
    return HTMLResponse(html, status)


def data(content: object, status: int = 200) -> Response:
    """A JSON response."""
    return Response(as_json(content), status, media_type="application/json")


def as_json(content: object) -> str:
    """Dataclasses, tuples and plain values as JSON. Replacing what cannot be shown keeps every offset in a text."""
    return printable(json.dumps(content, default=_plain, ensure_ascii=False, separators=(",", ":")))


def _plain(thing: object) -> object:
    return thing.isoformat() if isinstance(thing, datetime) else vars(thing)


def for_api(request: Request) -> bool:
    """Whether the request is to the HTTP API."""
    return f"{request.scope['path']}/".startswith("/api/")


def wants_page(request: Request) -> bool:
    """Whether the request is a browser's for a page, and not a script's for data."""
    return request.method == "GET" and "text/html" in request.headers.get("accept", "") and not for_api(request)


def too_large(megabytes: int) -> str:
    """The message for an upload over the limit."""
    return f"An upload may hold {megabytes} MB. Send fewer files at once, or " + operator_step(
        "raise CITEBOX_UPLOAD_MEGABYTES."
    )


def failure(request: Request, status: int, text: str, headers: Mapping[str, str] | None = None) -> Response:
    """An error response: a page for a signed-in browser, and otherwise JSON."""
    text = worded(text, "api" if for_api(request) else "app")
    if wants_page(request) and getattr(request.state, "visitor", None):
        response = page(request, "message", status, heading=_HEADINGS.get(status, "That did not work"), text=text)
    else:
        response = data({"error": text}, status)
    response.headers.update(headers or {})
    return response
