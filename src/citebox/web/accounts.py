"""Routes for accounts: an admin's page of people and tokens, and changing one's own password."""

from typing import Annotated, get_args

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field

from citebox.errors import RefusedError, UsageError
from citebox.model.user import OWNER, Role, User
from citebox.review import service
from citebox.review.service.accounts import LONGEST_LABEL, PASSWORD_LENGTHS
from citebox.web import responses
from citebox.web.credentials import client_address, secret_of
from citebox.web.site import LARGEST_ID, CurrentSite, CurrentUser, Site


async def _require_admin(user: CurrentUser) -> None:
    if user.role != "admin":
        raise RefusedError("Only an admin can see or change accounts. Ask one to do it.")


async def _require_account(user: CurrentUser) -> None:
    if user == OWNER:
        raise UsageError("You came in by the link that citebox printed, which has no password. Sign in to an account.")


router = APIRouter(prefix="/accounts", dependencies=[Depends(_require_admin)])
own_router = APIRouter(dependencies=[Depends(_require_account)])


class NewAccount(BaseModel):
    """A person to add."""

    name: str
    password: str
    role: Role


class AccountChange(BaseModel):
    """What to change of an account. What is left out or empty stays."""

    name: str
    role: Role | None = None
    password: str = ""
    disabled: bool | None = None


class NewToken(BaseModel):
    """The account that a token acts as, and what it is for."""

    account: str
    label: str = ""


class TokenId(BaseModel):
    """A token's number."""

    id: Annotated[int, Field(ge=1, le=LARGEST_ID)]


class PasswordChange(BaseModel):
    """One's present password, and the new one twice."""

    present: str
    new: str
    again: str


@router.get("")
def accounts_page(request: Request, site: CurrentSite, user: CurrentUser) -> Response:
    """The page that lists people and tokens."""
    return responses.page(request, "accounts", 200, **_listed(site, user))


@router.post("/add")
def add_account(site: CurrentSite, user: CurrentUser, sent: NewAccount) -> Response:
    """Adds a person."""
    added = service.add_user(site.service, sent.name, sent.password, sent.role)
    return _done(site, user, f"{added.name} can now sign in, as {_a(added.role)}. Tell them their password.")


@router.post("/change")
def change_account(site: CurrentSite, user: CurrentUser, sent: AccountChange) -> Response:
    """Changes a person's role or password, or disables or enables them."""
    if sent.password and service.account_name(sent.name) == user.name:  # a screen left unlocked would give it away
        raise UsageError("Your own password is changed with the present one. Choose Change password, under your name.")
    changed = service.change_user(
        site.service, sent.name, role=sent.role, password=sent.password or None, disabled=sent.disabled
    )
    if changed.name == user.name and changed != user:  # this page is no longer theirs
        return responses.data({"next": "/"})
    if sent.disabled:
        said = f"{changed.name} is disabled and signed out, and their tokens are revoked. Their decisions stay."
    elif sent.disabled is False:
        said = f"{changed.name} can sign in again, with the password that they had."
    else:
        said = f"{changed.name} is {_a(changed.role)}."
    return _done(site, user, said + " They are signed out. Tell them their new password." * bool(sent.password))


@router.post("/add-token")
def add_token(site: CurrentSite, user: CurrentUser, sent: NewToken) -> Response:
    """Makes a token. Its secret is in this response, and nowhere else."""
    _, secret = service.add_token(site.service, sent.account, sent.label.strip())
    return _done(site, user, f"The token for {sent.account} is made.", secret)


@router.post("/revoke-token")
def revoke_token(site: CurrentSite, user: CurrentUser, sent: TokenId) -> Response:
    """Ends a token."""
    return _done(site, user, f"The token of {service.revoke_token(site.service, sent.id)} is revoked.")


@own_router.get("/password")
def password_page(request: Request) -> Response:
    """The page on which a person changes their own password."""
    return responses.page(request, "password", lengths=PASSWORD_LENGTHS)


@own_router.post("/password")
def change_password(request: Request, site: CurrentSite, user: CurrentUser, sent: PasswordChange) -> Response:
    """Changes the person's own password, and ends their other sessions."""
    if sent.new != sent.again:
        raise UsageError("The two new passwords differ. Type them again.")
    session = secret_of(request, site) or ""
    service.change_own_password(site.service, user, session, sent.present, sent.new, client_address(request))
    return responses.data({"said": "Your password is changed. You stay signed in here, and are signed out elsewhere."})


def _listed(site: Site, user: User) -> dict[str, object]:
    people = service.list_users(site.service)
    return {
        "me": user.name,
        "people": people,
        "admins": [one.name for one in people if one.role == "admin" and not one.disabled],
        "tokens": service.list_tokens(site.service),
        "roles": get_args(Role),
        "lengths": PASSWORD_LENGTHS,
        "longest_label": LONGEST_LABEL,
    }


def _done(site: Site, user: User, said: str, secret: str | None = None) -> Response:
    """What was done, and the page's lists as they are now."""
    lists = responses.render("web/account_lists.html.j2", **_listed(site, user))
    return responses.data({"said": said, "lists": lists, "secret": secret})


def _a(role: Role) -> str:
    return f"a {role}" if role == "reviewer" else f"an {role}"
