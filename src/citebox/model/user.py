"""The people who decide."""

from datetime import datetime
from typing import Literal

from citebox.model.base import Frozen

Role = Literal["reviewer", "adjudicator", "admin"]


class User(Frozen):
    """An account, with its role."""

    name: str
    """Never changed and never reused, so a decision's `who` names one person."""
    role: Role
    disabled: bool = False


class ApiToken(Frozen):
    """What is known of a token for the HTTP API. The secret itself is not kept."""

    id: int
    account: str
    role: Role
    label: str
    made: datetime
    used: datetime | None


OWNER = User(name="owner", role="admin")
"""Whoever holds the server's start-up token. No account may take this name."""
