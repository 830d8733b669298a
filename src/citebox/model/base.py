"""What the model's types have in common."""

from pydantic import BaseModel, ConfigDict

Value = bool | int | str
"""A value as results give it: decimals, fractions, dates and identifiers are strings."""


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")
