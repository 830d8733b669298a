"""Accounts, signing in and tokens. Whoever can reach the database may manage them, so no user is asked for."""

import hashlib
import math
import re
import secrets
import threading
import unicodedata
from datetime import timedelta
from functools import cache, partial
from typing import get_args

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from citebox.db import accounts
from citebox.errors import NotFoundError, RefusedError, SlowDownError, UsageError
from citebox.messages import Message
from citebox.model.user import OWNER, ApiToken, Role, User
from citebox.review.service.state import ReviewService
from citebox.text.suggestions import did_you_mean

SESSION_LIFETIME = timedelta(days=7)
PASSWORD_LENGTHS = (8, 1024)
FREE_TRIES_A_NAME, FREE_TRIES_A_CLIENT = 5, 20
"""Wrong passwords before the pauses begin. A client gets more, since a whole office may share its address."""
LONGEST_PAUSE = 900
LONGEST_LABEL = 80
_ATTEMPTS_KEPT = timedelta(hours=12)
_NAME = re.compile(r"\w[\w.@+-]{0,63}")

_hasher = PasswordHasher()
_hashing = threading.BoundedSemaphore(2)  # each hash takes 64 MB


def add_user(service: ReviewService, name: str, password: str, role: Role = "reviewer") -> User:
    """Creates an account. Its name is stored in lower case."""
    name = account_name(name)
    if not _NAME.fullmatch(name):
        raise UsageError(
            "A name has no spaces, and up to 64 letters, digits and the signs . _ @ + -. Give another name."
        )
    if name == OWNER.name:
        raise UsageError(f'"{name}" stands for whoever opens the link that citebox prints. Give another name.')
    user = User(name=name, role=_checked(role))
    if not accounts.add_user(service.database, user, _hashed(password)):
        raise UsageError(f'There is an account "{name}" already. Change that one, or give another name.')
    return user


def list_users(service: ReviewService) -> list[User]:
    """All accounts by name, disabled ones too."""
    return accounts.list_users(service.database)


def change_user(
    service: ReviewService,
    name: str,
    *,
    role: Role | None = None,
    password: str | None = None,
    disabled: bool | None = None,
) -> User:
    """Changes an account's role, password or disabled state.

    A new password and disabling each sign the person out everywhere. No account is deleted, as decisions name it.
    The last admin can be neither disabled nor given another role.
    """
    hashed = None if password is None else _hashed(password)
    user = accounts.change_user(service.database, account_name(name), role and _checked(role), hashed, disabled)
    if user is None:
        raise _no_account(service, name)
    if hashed:
        accounts.forgive_attempts(service.database, {_digest(f"name {user.name}"): 1 << 30})
    return user


def change_own_password(service: ReviewService, user: User, session: str, present: str, new: str, client: str) -> None:
    """Changes a user's password if they know the present one, and ends their sessions other than this one.

    A wrong one counts as a failed sign-in, or a screen left unlocked would allow guessing without end.
    """
    if not _try_password(service, user.name, present, client):
        raise UsageError("The present password is wrong. Type it again.")
    accounts.change_user(service.database, user.name, None, _hashed(new), None, spared=_digest(session))


def log_in(service: ReviewService, name: str, password: str, client: str) -> str:
    """Starts a session, and returns its token.

    A name that has no account is answered and slowed exactly as a wrong password is.
    """
    name, token = account_name(name), secrets.token_urlsafe(32)
    hashed = _try_password(service, name, password, client)
    if not (hashed and accounts.add_session(service.database, _digest(token), name, hashed, SESSION_LIFETIME)):
        raise RefusedError("The name or the password is wrong. Try again.")
    return token


def _try_password(service: ReviewService, name: str, password: str, client: str) -> str | None:
    """The account's hash if the password is right. Raises `SlowDownError` after too many wrong ones."""
    by_name, by_client = _digest(f"name {name}"), _digest(f"client {client}")
    pauses = {by_name: partial(_pause, FREE_TRIES_A_NAME), by_client: partial(_pause, FREE_TRIES_A_CLIENT)}
    if left := accounts.count_attempt(service.database, pauses, _ATTEMPTS_KEPT):
        raise SlowDownError(math.ceil(left))
    decoy, hashed = _decoy(), accounts.find_password(service.database, name)
    if not (_matches(hashed or decoy, password) and hashed):
        return None
    # The client is let off only this attempt, or signing in to one's own account would buy guesses at others.
    accounts.forgive_attempts(service.database, {by_name: 1 << 30, by_client: 1})
    return hashed


def signed_in(service: ReviewService, token: str) -> User | None:
    """The user of a session, with their role as it is now. None once it has expired or was ended."""
    return accounts.find_session(service.database, _digest(token))


def log_out(service: ReviewService, token: str) -> None:
    """Ends the session that has this token."""
    accounts.end_session(service.database, _digest(token))


def session_id(token: str) -> str:
    """The key under which the session with this token is stored."""
    return _digest(token)


def add_token(service: ReviewService, name: str, label: str = "") -> tuple[int, str]:
    """Creates a token for the HTTP API, and returns its id and its secret.

    The secret is random, so a quick hash is enough.
    """
    if not label.isprintable() or len(label) > LONGEST_LABEL:
        raise UsageError(f"A label is one line of up to {LONGEST_LABEL} characters. Give another.")
    secret = f"citebox_{secrets.token_hex(32)}"  # the prefix lets scanners for leaked secrets know it
    id = accounts.add_token(service.database, _digest(secret), account_name(name), label)
    if id is not None:
        return id, secret
    if any(user.name == account_name(name) for user in list_users(service)):
        raise UsageError(f'The account "{name}" is disabled. Enable it first, or name another.')
    raise _no_account(service, name)


def list_tokens(service: ReviewService) -> list[ApiToken]:
    """All tokens for the HTTP API, without their secrets."""
    return accounts.list_tokens(service.database)


def token_holder(service: ReviewService, secret: str) -> User | None:
    """The user of an API token, with their role as it is now. None once it was revoked."""
    return accounts.use_token(service.database, _digest(secret))


def revoke_token(service: ReviewService, id: int) -> str:
    """Revokes an API token, and returns the name of its account."""
    name = accounts.revoke_token(service.database, id)
    if name is None:
        raise NotFoundError(
            Message(
                "That token was revoked already. Reload the page.",
                command=f"There is no token {id}. `citebox token list` gives the number of each.",
            )
        )
    return name


def _no_account(service: ReviewService, name: str) -> NotFoundError:
    names = (other.name for other in list_users(service))
    advice = did_you_mean(name, names) or Message(
        ". Add it first.", command=". Add it first, with `citebox account add`."
    )
    return NotFoundError(f'There is no account "{name}"' + advice)


def _pause(free: int, wrong: int) -> float:
    """The seconds to wait after so many wrong passwords."""
    return 0 if wrong < free else min(2 << min(wrong - free, 16), LONGEST_PAUSE)


def _checked(role: Role) -> Role:
    if role not in get_args(Role):
        raise UsageError(f'There is no role "{role}". Choose one of: {", ".join(get_args(Role))}.')
    return role


def _hashed(password: str) -> str:
    shortest, longest = PASSWORD_LENGTHS
    if not shortest <= len(password) <= longest:
        raise UsageError(f"A password has {shortest} to {longest} characters. Give another.")
    with _hashing:
        return _hasher.hash(_bytes(password))


def _matches(hashed: str, password: str) -> bool:
    try:
        with _hashing:
            return _hasher.verify(hashed, _bytes(password))
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    """A hash to check against for an unknown name, so that the answer takes as long as for a known one."""
    return _hashed(secrets.token_urlsafe())


def account_name(name: str) -> str:
    """A typed name as accounts are stored."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def _bytes(text: str) -> bytes:
    return unicodedata.normalize("NFKC", text).encode(errors="surrogatepass")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
