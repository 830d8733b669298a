"""What one server holds, who is asking, and the parameters that routes share."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path, Request

from citebox.config import Settings
from citebox.model.user import User
from citebox.review.service import ReviewService
from citebox.web.address import ServerAddress

LARGEST_ID = 2**62


@dataclass(frozen=True)
class Site:
    """One server's settings, address and review service."""

    settings: Settings
    address: ServerAddress
    service: ReviewService
    token: str | None
    """Lets its holder in as the owner. There is none where other machines can reach the server."""

    @property
    def cookie(self) -> str:
        """The session cookie's name. Browsers share a host's cookies between its ports, so it holds the port."""
        return f"citebox-{self.address.port}"

    @property
    def link(self) -> str:
        """The address to print at start-up, with the owner's token if there is one."""
        return f"{self.address.url}?token={self.token}" if self.token else self.address.url


@dataclass(frozen=True)
class Visitor:
    """The authenticated user of a request, with their CSRF token and whether the start-up token let them in."""

    user: User
    csrf: str
    by_token: bool


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _user(request: Request) -> User:
    visitor: Visitor = request.state.visitor
    return visitor.user


CurrentSite = Annotated[Site, Depends(_site)]
CurrentUser = Annotated[User, Depends(_user)]
CaseId = Annotated[int, Path(ge=1, le=LARGEST_ID)]
