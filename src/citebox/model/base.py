"""What the model's types have in common."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidatorFunctionWrapHandler, WrapValidator

from citebox.messages import Message

Value = bool | int | str
"""A value as results give it: decimals, fractions, dates and identifiers are strings."""


def _listed(given: object) -> object:
    return (given,) if isinstance(given, str) else given or ()


Phrases = Annotated[tuple[str, ...], BeforeValidator(_listed)]


def _keep_message(given: object, validate: ValidatorFunctionWrapHandler) -> object:
    return given if isinstance(given, Message) else validate(given)


Worded = Annotated[str, WrapValidator(_keep_message)]
"""A text that keeps its words for each place, if it is a `Message`. Pydantic would make it a plain string."""


class Frozen(BaseModel):
    """An immutable model that refuses unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def by_key(self) -> dict[str, object]:
        """Its values by their keys in JSON and in forms, which for a few attributes are other than their names."""
        return {spec.alias or name: getattr(self, name) for name, spec in type(self).model_fields.items()}
