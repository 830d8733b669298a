"""Signing in and out."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse

from citebox.errors import RefusedError, SlowDownError
from citebox.reports.html import csp_hash
from citebox.review import service
from citebox.web import responses
from citebox.web.credentials import client_address, cookie, equal, hand_over, secret_of
from citebox.web.site import CurrentSite, Site
from citebox.web.urls import local_path

LOGIN = "/login"
router = APIRouter()
Entry = Annotated[str, Form(max_length=4096)]


def has_accounts(reviews: service.ReviewService) -> bool:
    """Whether any account is enabled."""
    return any(not user.disabled for user in service.list_users(reviews))


def sign_in_page(
    request: Request, site: Site, status: int, *, then: str | None = None, name: str = "", complaint: str = ""
) -> Response:
    """The sign-in page. Before there is a session, its CSRF token is held in a cookie of its own."""
    if then is None:
        query = request.scope["query_string"].decode("latin-1")
        then = request.scope["path"] + (f"?{query}" if query and "token=" not in query else "")
    csrf = request.cookies.get(f"{site.cookie}-login", "")
    csrf = csrf if csrf.isascii() and csrf.isalnum() else secrets.token_hex(16)
    style = responses.render("web/static/app.css")
    html = responses.render(
        "web/sign_in.html.j2",
        style=style,
        accounts=has_accounts(site.service),
        private=site.token is not None,
        csrf=csrf,
        next=local_path(then),
        name=name,
        complaint=complaint,
    )
    headers = {
        "Content-Security-Policy": responses.policy(styles=csp_hash(style)),
        "Set-Cookie": cookie(site, f"{site.cookie}-login", csrf),
    }
    return HTMLResponse(html, status, headers)


@router.get(LOGIN)
def login_form(request: Request, site: CurrentSite, name: str = "", next: str = "/") -> Response:
    """The sign-in page, which then leads to `next`."""
    return sign_in_page(request, site, 200, then=next, name=name)


@router.post(LOGIN)
def login(
    request: Request, site: CurrentSite, name: Entry = "", password: Entry = "", csrf: Entry = "", next: Entry = "/"
) -> Response:
    """Signs in with a name and a password, and redirects to `next`."""
    if not equal(csrf, request.cookies.get(f"{site.cookie}-login")):
        complaint = "This page was open for too long, or your browser blocks cookies. Sign in again."
        return sign_in_page(request, site, 403, then=next, name=name, complaint=complaint)
    try:
        session = service.log_in(site.service, name, password, client_address(request))
    except RefusedError as error:
        slowed = isinstance(error, SlowDownError)
        response = sign_in_page(request, site, 429 if slowed else 401, then=next, name=name, complaint=str(error))
        if isinstance(error, SlowDownError):
            response.headers["Retry-After"] = str(error.seconds)
        return response
    return hand_over(request, site, session, next)


@router.get("/session")
def session(request: Request) -> Response:
    """Who is signed in now, and their CSRF token, for a page that was opened in an earlier session."""
    return responses.data({"name": request.state.visitor.user.name, "csrf": request.state.visitor.csrf})


@router.get("/signed-in")
def signed_in_again(request: Request) -> Response:
    """The end of signing in for a page that waits in another tab."""
    text = "You can close this tab. A page that was waiting for you goes on where you were."
    return responses.page(request, "message", heading="You are signed in", text=text)


@router.post("/logout")
def logout(request: Request, site: CurrentSite) -> Response:
    """Ends the session, and removes its cookie."""
    service.log_out(site.service, secret_of(request, site) or "")
    response = responses.data({"next": LOGIN})
    response.headers["Set-Cookie"] = cookie(site, site.cookie, "")
    return response
