"""A field's options: which there are, which one a value names, and which of them mean yes or no."""

import re

from citebox import values
from citebox.model.base import Value
from citebox.model.form import Field

YES, NO = ("yes", "sí", "si", "true", "y"), ("no", "false", "n")
_NEGATIVE = re.compile(
    r"\b(?:no|not|non\w*|never|without|absent|negative|denied|nil|minimal|unknown|unclear|prohibited|forbidden|false"
    r"|sin|ningun[oa]|nunca|ausente|negativ[oa])\b"
)


def choices(field: Field) -> dict[str, tuple[str, ...]]:
    """Each option with its phrases. A `bool` has both of its answers, whichever of them the form lists."""
    if field.type != "bool":
        return field.options
    listed = {option: values.parse("bool", option, None) for option in field.options}
    return {
        answer: tuple(phrase for option in listed if listed[option] is truth for phrase in field.options[option])
        for answer, truth in (("yes", True), ("no", False))
    }


def option_for(field: Field, given: Value, locale: str | None) -> str | None:
    """The option that an offered value names, or None."""
    options = choices(field)
    if field.type == "bool" or isinstance(given, bool):
        truth = values.parse("bool", given, locale)
        return next((option for option in options if truth is not None and truth_of(option) is truth), None)
    if given in options:
        return str(given)
    if field.type in ("text", "name", "id"):
        named = [option for option in options if in_words(option) == in_words(str(given))]
        truth = truth_of(str(given))
        named = named or [option for option in options if truth is not None and truth_of(option) is truth]
    else:
        value = values.parse(field.type, given, locale)
        parsed = {option: values.parse(field.type, option, None) for option in options}
        known = {option: one for option, one in parsed.items() if one is not None}
        named = [option for option, one in known.items() if value is not None and values.same(field.type, one, value)]
    return named[0] if named else None


def value_of(field: Field, option: str) -> Value:
    """An option as results give it."""
    parsed = None if field.type in ("text", "name", "id") else values.parse(field.type, option, None)
    return option if parsed is None else parsed


def truth_of(option: str) -> bool | None:
    """True for an option that means yes, False for one that means no, and otherwise None."""
    spoken = option.strip().casefold()
    return True if spoken in YES else False if spoken in NO else None


def in_words(option: str) -> str:
    """An option's name as plain words in lower case."""
    return " ".join(option.replace("_", " ").casefold().split())


def is_denial(option: str) -> bool:
    """Whether an option is itself a denial, which a negated mention supports."""
    return truth_of(option) is False or option == "0" or bool(_NEGATIVE.search(in_words(option)))
