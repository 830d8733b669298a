"""A form says what to extract. `docs/forms.md` describes each key."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, model_validator

from citebox.model.base import Frozen

FieldType = Literal["text", "name", "id", "int", "number", "money", "quantity", "fraction", "date", "bool"]
Look = Literal["person", "organisation", "address", "place", "region", "currency"]


def _listed(given: object) -> object:
    return (given,) if isinstance(given, str) else given or ()


def _with_phrases(options: object) -> object:
    plain = isinstance(options, list | tuple) and all(isinstance(option, str) for option in options)
    return dict.fromkeys(options, ()) if plain else options  # type: ignore[call-overload]


Phrases = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class Field(Frozen):
    """One question. With `columns` it is a table, with `many` a list, and otherwise one cell."""

    type: FieldType = "text"
    title: str | None = None
    ask: str | None = None
    rules: Phrases = ()
    examples: Phrases = ()
    labels: Phrases = ()
    """Words printed before or above the value, the surest first. `...` stands for a few words of any kind."""
    labels_after: Phrases = ()
    """Words printed after or under the value, as in `Ann Lee (the "Tenant")`."""
    avoid: Phrases = ()
    """Labels of other values that could be taken for this one."""
    near: Phrases = ()
    """Words of the passage that gives the value, which need not stand next to it."""
    position: Literal["top", "bottom"] | None = None
    """The end of the document at which the value usually stands."""
    looks_like: Look | None = None
    """What kind of thing a `text` or a `name` is."""
    options: Annotated[dict[str, Phrases], BeforeValidator(_with_phrases)] = {}
    """Each allowed value, with the phrases that state it."""
    many: bool = False
    range: tuple[str | None, str | None] | None = None
    """The lowest and the highest value allowed, written as results give the type. None leaves that end open."""
    columns: dict[str, "Field"] = {}

    @model_validator(mode="after")
    def _flat(self) -> Self:
        if any(column.columns or column.many for column in self.columns.values()):
            raise ValueError('a column holds one value, so it cannot have "many" or "columns" of its own')
        return self

    def heading(self, name: str) -> str:
        """The title, or one made from the field's name."""
        return self.title or name.replace("_", " ").capitalize()


class Form(Frozen):
    form: str
    """The form's name."""
    title: str | None = None
    locale: str | None = None
    """A CLDR locale written as `en-US`."""
    guidance: str | None = None
    fields: dict[str, Field]

    @property
    def heading(self) -> str:
        return self.title or self.form.replace("_", " ").capitalize()
