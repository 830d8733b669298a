"""Accounts, sessions, tokens and failed sign-ins. Passwords and tokens arrive here hashed."""

from collections.abc import Callable, Mapping
from datetime import timedelta

from citebox.db.connection import Database
from citebox.errors import UsageError
from citebox.model.user import ApiToken, Role, User


def add_user(db: Database, user: User, password: str) -> bool:
    """Stores an account. Returns False if the name is taken."""
    with db.transaction() as transaction:
        return bool(transaction.rows("add_user", name=user.name, role=user.role, password=password))


def list_users(db: Database) -> list[User]:
    with db.snapshot() as transaction:
        return [User(**row) for row in transaction.rows("list_users")]


def change_user(
    db: Database, name: str, role: Role | None, password: str | None, disabled: bool | None, spared: str | None = None
) -> User | None:
    """Changes what is not None, and returns the account if there is one.

    A new password, like disabling, ends the account's sessions but the `spared` one. Disabling revokes its tokens too.
    Raises `UsageError` if no admin would be left.
    """
    with db.transaction() as transaction:
        if (disabled or role not in (None, "admin")) and transaction.rows("lock_admins") == [{"name": name}]:
            raise UsageError(f"{name} is the only admin, so nothing was changed. Make someone else an admin first.")
        found = transaction.rows("change_user", name=name, role=role, password=password, disabled=disabled)
        if password or disabled:
            transaction.run("end_sessions_of", name=name, spared=spared)
        if disabled:
            transaction.run("revoke_tokens_of", name=name)
    return User(**found[0]) if found else None


def find_password(db: Database, name: str) -> str | None:
    """An enabled account's password hash."""
    with db.snapshot() as transaction:
        return next((str(row["password"]) for row in transaction.rows("find_password", name=name)), None)


def add_session(db: Database, token: str, name: str, password: str, lifetime: timedelta) -> bool:
    """Stores a session. Returns False if the account was disabled or its password changed in the meantime."""
    with db.transaction() as transaction:
        return bool(transaction.rows("add_session", token=token, name=name, password=password, lifetime=lifetime))


def find_session(db: Database, token: str) -> User | None:
    """The user of a session that has not expired."""
    with db.snapshot() as transaction:
        return next((User(**row) for row in transaction.rows("find_session", token=token)), None)


def end_session(db: Database, token: str) -> None:
    with db.transaction() as transaction:
        transaction.run("end_session", token=token)


def add_token(db: Database, digest: str, name: str, label: str) -> int | None:
    """Stores an API token and returns its id, or None if there is no such account or it is disabled."""
    with db.transaction() as transaction:
        return next(
            (int(row["id"]) for row in transaction.rows("add_token", digest=digest, name=name, label=label)), None
        )


def list_tokens(db: Database) -> list[ApiToken]:
    with db.snapshot() as transaction:
        return [ApiToken(**row) for row in transaction.rows("list_tokens")]


def use_token(db: Database, digest: str) -> User | None:
    """The user of an API token. Notes that the token was used."""
    with db.transaction() as transaction:
        return next((User(**row) for row in transaction.rows("use_token", digest=digest)), None)


def revoke_token(db: Database, id: int) -> str | None:
    """Deletes an API token, and returns the name of its account, or None if there was no such token."""
    with db.transaction() as transaction:
        return next((str(row["name"]) for row in transaction.rows("revoke_token", id=id)), None)


def count_attempt(db: Database, pauses: Mapping[str, Callable[[int], float]], memory: timedelta) -> float:
    """Counts an attempt against each key, or gives the seconds that are left of a pause and counts nothing.

    It is counted before the password is checked, so that guesses sent side by side are slowed like any others.
    """
    with db.transaction() as transaction:
        transaction.run("forget_old_attempts", memory=memory)
    with db.transaction() as transaction:
        found = {key: transaction.row("lock_attempts", key=key) for key in sorted(pauses)}
        left = max(0.0, *(pauses[key](row["count"]) - float(row["seconds"]) for key, row in found.items()))
        if not left:
            transaction.run_for_each("count_attempt", ({"key": key} for key in found))
    return left


def forgive_attempts(db: Database, counts: Mapping[str, int]) -> None:
    """Takes so many failed sign-ins off each key's count."""
    with db.transaction() as transaction:
        transaction.run_for_each("forgive_attempts", ({"key": key, "count": counts[key]} for key in sorted(counts)))
