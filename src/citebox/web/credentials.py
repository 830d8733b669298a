"""How a client holds the secret of its session.

A browser sends a host's cookies to every port, and so to any other program there. It keeps HTTP credentials for one
port alone. So a browser is given the secret as a Basic password, and its cookie holds only a hash, which lets nobody
in. The cookie is needed as well, since browsers withhold it from other sites' requests, and it can be taken back.

A script, which visits no other program, has the secret in its cookie. So has a browser behind a proxy, where the app
has a host name of its own and the proxy may ask for credentials itself.
"""

import base64
import hmac
import secrets
from urllib.parse import urlencode

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from citebox.review.service.accounts import SESSION_LIFETIME
from citebox.web.site import Site
from citebox.web.urls import local_path

ENTER = "/enter"
"""At the root, since a browser offers credentials only within the folder that asked for them."""
_HASHED = "hash."


def equal(given: str | None, secret: str | None) -> bool:
    """Compares two secrets in constant time. An empty one equals nothing."""
    return bool(given and secret and hmac.compare_digest(given.encode(errors="replace"), secret.encode()))


def cookie(site: Site, name: str, value: str) -> str:
    """A `Set-Cookie` header. An empty value removes the cookie."""
    secure = "; Secure" if site.address.url.startswith("https:") else ""
    seconds = SESSION_LIFETIME.total_seconds() if value else 0
    return f"{name}={value}; Max-Age={seconds:.0f}; Path=/; HttpOnly; SameSite=Lax{secure}"


def secret_of(request: Request, site: Site) -> str | None:
    """The session's secret, if the request holds all that it takes."""
    held = request.cookies.get(site.cookie)
    if not (held and held.startswith(_HASHED)):
        return held
    _, password = _basic(request)
    return password if equal(held, _hashed(password)) else None


def client_address(request: Request) -> str:
    """The address by which wrong passwords are counted. Behind a proxy it is the one that the proxy passes on."""
    return request.client.host if request.client else ""


def needs_password(request: Request, site: Site) -> bool:
    """Whether the request is a browser's, at an address whose cookies other programs receive."""
    by_proxy = site.address.public and request.headers.get("origin", site.address.public) == site.address.public
    return request.headers.get("user-agent", "").startswith("Mozilla/") and not by_proxy


def hand_over(request: Request, site: Site, secret: str, then: str) -> Response:
    """A redirect to the page `then` that gives the client `secret`."""
    if not needs_password(request, site):
        return RedirectResponse(local_path(then), 303, {"Set-Cookie": cookie(site, site.cookie, secret)})
    user = secrets.token_hex(8)
    url = f"http://{user}:{secret}@{request.headers['host']}{ENTER}?{urlencode({'user': user, 'next': then})}"
    return RedirectResponse(url, 303, {"Set-Cookie": cookie(site, site.cookie, _hashed(secret))})


def enter(request: Request) -> Response:
    """Has the browser keep the credentials in its address, which it does only when it is challenged for them.

    The user's name is new each time, so the credentials of an earlier session are challenged too.
    """
    if not equal(_basic(request)[0], request.query_params.get("user")):
        return Response(status_code=401, headers={"WWW-Authenticate": 'Basic realm="citebox"'})
    # In full, as a relative address would keep the credentials.
    return RedirectResponse(f"http://{request.headers['host']}{local_path(request.query_params.get('next', '/'))}", 303)


def _basic(request: Request) -> tuple[str, str]:
    try:
        pair = base64.b64decode(request.headers.get("authorization", "").removeprefix("Basic ")).decode()
    except ValueError:
        return "", ""
    user, _, password = pair.partition(":")
    return user, password


def _hashed(secret: str) -> str:
    return _HASHED + hmac.new(secret.encode(), b"cookie", "sha256").hexdigest()
