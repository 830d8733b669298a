"""A case's inputs: what the user gives beside the documents."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from decimal import Decimal

from citebox import values
from citebox.errors import UsageError
from citebox.messages import Message, joined
from citebox.model.base import Value
from citebox.model.form import Form, Input
from citebox.text.suggestions import did_you_mean
from citebox.values.types import TYPES


def split_inputs(pairs: Iterable[str]) -> dict[str, str]:
    """The `KEY=VALUE` after each `--input`, as a dictionary. Raises `UsageError` for a malformed or repeated one."""
    given: dict[str, str] = {}
    for pair in pairs:
        key, sign, text = (part.strip() for part in pair.partition("="))
        if not sign or not key:
            raise UsageError(
                f'"{pair}" is not an input. Write '
                + Message("", command="--input ")
                + "KEY=VALUE, with no space around the =."
            )
        if given.setdefault(key, text) != text:
            raise UsageError(f'The input "{key}" is given twice. Leave one of them out.')
    return given


def parse_inputs(form: Form, given: Mapping[str, object]) -> dict[str, Value]:
    """A case's inputs in the result format, with the form's defaults.

    An empty one counts as not given. Raises `UsageError` for one that is unknown, lacking or not of its type.
    """
    for key in given:
        if key not in form.inputs:
            known = f" Its inputs are {', '.join(form.inputs)}." if form.inputs else " It takes none, so leave it out."
            raise UsageError(f'The form {form.form} has no input "{key}"{did_you_mean(key, form.inputs) or "."}{known}')
    texts = {name: _text(given.get(name)) or spec.default for name, spec in form.inputs.items()}
    if lacking := {name: spec for name, spec in form.inputs.items() if texts[name] is None and not spec.optional}:
        asks = "".join(f" {spec.ask.strip()}" for spec in lacking.values() if spec.ask)
        names = " and ".join(lacking)
        headings = " and ".join(f"“{spec.heading(name)}”" for name, spec in lacking.items())
        raise UsageError(
            Message(f"The form {form.form} needs {names}.", app=f"The form {form.heading} needs {headings}.")
            + f"{asks} Give it as in: "
            + joined(" ", (_as_given(name, spec) for name, spec in lacking.items()))
        )
    return {name: parse_input(name, form.inputs[name], text, form.locale) for name, text in texts.items() if text}


def example(spec: Input) -> str:
    """A value that the input could have, as it would be typed in a command."""
    return spec.options[0] if spec.options else _quoted(TYPES[spec.type].example or "TEXT")


def _as_given(name: str, spec: Input) -> Message:
    """An example of giving the input."""
    pair = f"{name}={example(spec)}"
    value = example(spec).strip('"')
    return Message(pair, command=f"--input {pair}", python=f"inputs={ {name: value} }", app=value)


def _quoted(text: str) -> str:
    return f'"{text}"' if " " in text else text


def _text(given: object) -> str:
    if isinstance(given, date):
        return (given.date() if isinstance(given, datetime) else given).isoformat()
    if isinstance(given, Decimal | float):
        return format(Decimal(str(given)), "f")
    return "" if given is None else str(given).strip()


def parse_input(name: str, spec: Input, text: str, locale: str | None) -> Value:
    """One input in the result format.

    Print that can be read in two ways is refused, since nobody will review an input.
    """
    advice = "Write it as in: " + _as_given(name, spec)
    value = values.parse(spec.type, text, locale) if text.isprintable() else None
    if value is None:
        raise UsageError(f'The input {name} must be of type {spec.type}, which "{text}" is not. ' + advice)
    if str(value) != text and any(mention.others for mention in values.find(spec.type, text, locale)):
        raise UsageError(f'The input {name}, "{text}", can be read in more than one way. ' + advice)
    if not spec.options:
        return value
    for option in spec.options:
        if (allowed := values.parse(spec.type, option, None)) is not None and values.same(spec.type, allowed, value):
            return allowed
    raise UsageError(f'The input {name} cannot be "{text}". Give one of: {", ".join(spec.options)}.')
