"""Authentication. Every request passes it before any route, so a new route is closed unless it is named here."""

import hmac
import logging
import re
import traceback
from urllib.parse import quote

from fastapi import HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from citebox.errors import CiteboxError
from citebox.messages import operator_step
from citebox.model.user import OWNER
from citebox.review import service
from citebox.web import credentials, responses
from citebox.web.credentials import equal
from citebox.web.forms import UNSAVED
from citebox.web.sign_in import LOGIN, sign_in_page
from citebox.web.site import Site, Visitor

log = logging.getLogger(__name__)

_SMALL_BODY = 1_000_000
_UPLOADS = re.compile(rf"/uploads|/forms/(draft|trial)|{responses.API}/jobs|({responses.API})?/cases/\d+/documents")
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": responses.policy(),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",  # another port of this host is the same site, and gets our cookie
    "Referrer-Policy": "strict-origin",  # no-referrer would blank Origin too
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class AuthenticationMiddleware:
    """Checks each request's host, origin, credentials and size, and adds security headers to its response."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app, self.site = app, site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, started = Request(scope), False
        by_link = self._is_token(request.query_params.get("token")) and request.method == "GET"
        by_link = by_link and not responses.for_api(request)

        async def guarded(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started, headers = True, MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if by_link and hasattr(request.state, "visitor"):
                    headers.append("Set-Cookie", credentials.cookie(self.site, self.site.cookie, str(self.site.token)))
            await send(message)

        try:
            refusal = await run_in_threadpool(self._refusal, request, by_link)
            await (refusal or self.app)(scope, self._limited(request, receive), guarded)
        except ClientDisconnect:
            pass
        except CiteboxError as error:  # the database, while the session was looked up
            await responses.failure(request, 503, str(error))(scope, receive, guarded)
        except Exception as error:
            # The error's own text may quote a document, so only its kind and its place are logged.
            log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            if not started:
                await responses.failure(request, 500, responses.OWN_FAULT)(scope, receive, guarded)

    def _refusal(self, request: Request, by_link: bool) -> Response | None:
        """The response that stops a request before any route, or None to let it in."""
        origins = self.site.address.origins(request.headers.get("host", ""))
        if not origins:
            text = "citebox is not served under this name. Use its usual address, or " + operator_step(
                "set CITEBOX_PUBLIC_URL."
            )
            return responses.failure(request, 400, text) if responses.for_api(request) else PlainTextResponse(text, 400)
        # Browsers name the origin of every request that changes something. Scripts need not, and have the CSRF token.
        if request.headers.get("origin", origins[0]) not in origins:
            return responses.failure(request, 403, "This request came from another site, so it was refused.")
        if responses.for_api(request):
            return self._api_refusal(request)
        if by_link and credentials.needs_password(request, self.site):
            rest = request.url.remove_query_params("token").query
            then = quote(request.scope["path"]) + (f"?{rest}" if rest else "")
            return credentials.hand_over(request, self.site, str(self.site.token), then)
        if request.scope["path"] == credentials.ENTER and self.site.cookie in request.cookies:
            return credentials.enter(request)
        return self._page_refusal(request, self.site.token if by_link else credentials.secret_of(request, self.site))

    def _page_refusal(self, request: Request, secret: str | None) -> Response | None:
        changes = request.method not in ("GET", "HEAD")
        visitor = self._visitor(secret) if secret else None
        if request.scope["path"] == LOGIN:
            return None
        if request.scope["path"] == UNSAVED and "x-editor-key" in request.headers:  # the route checks the key
            return None
        if visitor is None:
            if responses.wants_page(request):
                return sign_in_page(request, self.site, 401)
            return responses.failure(request, 401, "You are not signed in. Reload the page to sign in.")
        request.state.visitor = visitor
        if changes and not equal(request.headers.get("x-csrf-token"), visitor.csrf):
            return responses.failure(request, 403, "This page is from an earlier sign-in. Reload it, and try again.")
        return None

    def _api_refusal(self, request: Request) -> Response | None:
        """The response for an API request without a valid token, or None.

        A cookie counts for nothing here, so no other site can have a browser act, and no CSRF token is needed.
        """
        if request.scope["path"] == responses.OPENAPI:
            return None
        scheme, _, secret = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            text = "No token was sent. Get one from an admin, and send it as Authorization: Bearer TOKEN."
        elif user := service.token_holder(self.site.service, secret.strip()):
            request.state.visitor = Visitor(user, csrf="", by_token=False)
            return None
        else:
            text = "This token is not known, or was revoked. An admin can make another, under Accounts."
        return responses.failure(request, 401, text, {"WWW-Authenticate": "Bearer"})

    def _is_token(self, given: str | None) -> bool:
        return equal(given, self.site.token)

    def _visitor(self, secret: str) -> Visitor | None:
        by_token = self._is_token(secret)
        user = OWNER if by_token else service.signed_in(self.site.service, secret)
        return Visitor(user, hmac.new(secret.encode(), b"csrf", "sha256").hexdigest(), by_token) if user else None

    def _limited(self, request: Request, receive: Receive) -> Receive:
        """A `receive` that refuses too large a body.

        It counts, since a body need not say its length, or say it truly.
        """
        megabytes = self.site.settings.upload_megabytes
        uploads = bool(_UPLOADS.fullmatch(request.scope["path"]))
        room = _SMALL_BODY + uploads * megabytes * 1_000_000
        text = responses.too_large(megabytes) if uploads else "The request is larger than 1 MB. Send less at once."
        stated = request.headers.get("content-length", "")
        too_long = stated.isdecimal() and (len(stated) > 18 or int(stated) > room)

        async def counted() -> Message:
            nonlocal room
            if too_long:
                raise HTTPException(413, text)
            message = await receive()
            room -= len(message.get("body", b""))
            if room < 0:
                raise HTTPException(413, text)
            return message

        return counted
