"""The rule functions of a built-in form: the names in `__all__` of its package, `citebox.forms.NAME`."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

from citebox.rules.exact import RuleError

RuleFunction = Callable[..., object]

_BUILT_IN = Path(__file__).parent.parent / "forms"


@cache
def rule_functions(uses: str | None) -> Mapping[str, RuleFunction]:
    """A built-in form's rule functions by name; none for any other name.

    `uses` only picks among the packages that ship with citebox, so that no form can name code of its own.
    """
    if uses not in {path.parent.name for path in _BUILT_IN.glob("*/__init__.py")}:
        return {}
    package = import_module(f"citebox.forms.{uses}")
    return {name: getattr(package, name) for name in getattr(package, "__all__", ())}


@cache
def _keywords_of(function: RuleFunction) -> tuple[str, ...]:
    """The keyword-only parameters by which a rule function asks for the case's `locale` or `documents`."""
    parameters = inspect.signature(function).parameters.values()
    return tuple(each.name for each in parameters if each.kind is each.KEYWORD_ONLY)


def guarded(name: str, function: RuleFunction, offered: Mapping[str, object]) -> RuleFunction:
    """Wraps a rule function so that it gets the keywords that it asks for, and its errors become `RuleError`.

    A user's copy of a form may lack a column that the function reads. That costs one result, and not the case.
    """
    keywords = {key: offered[key] for key in _keywords_of(function)}

    def call(*arguments: object) -> object:
        try:
            result = function(*arguments, **keywords)
            return tuple(result) if isinstance(result, Iterator) else result
        except (LookupError, TypeError, AttributeError, ValueError, ArithmeticError) as error:
            raise RuleError(f"{name} cannot take these fields ({type(error).__name__}: {error})") from error

    return call
