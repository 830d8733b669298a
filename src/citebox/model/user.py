"""The people who decide."""

from typing import Literal

from citebox.model.base import Frozen

Role = Literal["reviewer", "adjudicator", "admin"]


class User(Frozen):
    name: str
    """Never changed and never reused, so a decision's `who` names one person."""
    role: Role
    disabled: bool = False


OWNER = User(name="owner", role="admin")
"""Whoever holds the server's start-up token. No account may take this name."""
