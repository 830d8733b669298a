"""What one server holds, who is asking, and the parameters that routes share."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path, Request

from citebox.config import Settings
from citebox.model.user import User
from citebox.review.service import Desk
from citebox.web.address import Address

LARGEST_ID = 2**62


@dataclass(frozen=True)
class Site:
    settings: Settings
    address: Address
    desk: Desk
    token: str | None
    """Lets its holder in as the owner. There is none where other machines can reach the server."""

    @property
    def cookie(self) -> str:
        """Browsers share a host's cookies between its ports, so each server needs a name of its own."""
        return f"citebox-{self.address.port}"

    @property
    def link(self) -> str:
        return f"{self.address.url}?token={self.token}" if self.token else self.address.url


@dataclass(frozen=True)
class Visitor:
    user: User
    csrf: str
    by_token: bool


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _user(request: Request) -> User:
    visitor: Visitor = request.state.visitor
    return visitor.user


Here = Annotated[Site, Depends(_site)]
Who = Annotated[User, Depends(_user)]
CaseId = Annotated[int, Path(ge=1, le=LARGEST_ID)]
