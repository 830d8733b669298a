"""Open everything that the app needs, and run it."""

import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

import uvicorn

from citebox import jobs, review
from citebox.config import Settings
from citebox.db.search.backlog import indexing_backlog
from citebox.errors import UsageError
from citebox.review.service import ReviewService
from citebox.run.workspace import open_database
from citebox.web.address import ServerAddress, is_loopback, listen, public_origin, resolve
from citebox.web.app import make_app
from citebox.web.sign_in import has_accounts
from citebox.web.site import Site


class Server(NamedTuple):
    """The app's web server, with its socket open."""

    site: Site
    uvicorn: uvicorn.Server
    listener: socket.socket

    def run(self) -> None:
        """Serves until a signal comes, or until `uvicorn.should_exit` is set."""
        self.uvicorn.run([self.listener])


@contextmanager
def open_server(settings: Settings, host: str, port: int, worker: bool = True) -> Iterator[Server]:
    """A server that is listening already, so that its link can be opened at once. Port 0 takes any that is free."""
    ip, public = resolve(host), public_origin(settings.public_url)
    with open_database(settings) as database:
        reviews = ReviewService(database)
        if (public or not is_loopback(ip)) and not has_accounts(reviews):
            raise UsageError(
                f"Other machines could reach citebox at {public or host}, so it needs accounts. "
                "Make the first with `citebox account add NAME --role admin`."
            )
        with (
            listen(ip, port) as listener,
            jobs.working(settings) if worker else nullcontext(),
            indexing_backlog(database, review.settle),
        ):
            address = ServerAddress(host, ip, listener.getsockname()[1], public)
            site = Site(settings, address, reviews, secrets.token_urlsafe(32) if address.private else None)
            config = uvicorn.Config(
                make_app(site),
                log_config=None,
                access_log=False,  # it would hold the token, and what people search for
                server_header=False,
                proxy_headers=public is not None,
                lifespan="off",
                ws="none",
                timeout_graceful_shutdown=5,
            )
            yield Server(site, uvicorn.Server(config), listener)
