"""The rule functions of a built-in form: the names in `__all__` of its package, `citebox.forms.NAME`."""

import inspect
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path

RuleFunction = Callable[..., object]

_BUILT_IN = Path(__file__).parent.parent / "forms"


@cache
def rule_functions(uses: str | None) -> Mapping[str, RuleFunction]:
    """`uses` only picks among the packages that ship with citebox, so that no form can name code of its own."""
    if uses not in {path.parent.name for path in _BUILT_IN.glob("*/__init__.py")}:
        return {}
    package = import_module(f"citebox.forms.{uses}")
    return {name: getattr(package, name) for name in getattr(package, "__all__", ())}


@cache
def keywords_of(function: RuleFunction) -> tuple[str, ...]:
    """What a rule function asks of the case by keyword-only parameters: `locale`, `documents`."""
    parameters = inspect.signature(function).parameters.values()
    return tuple(each.name for each in parameters if each.kind is each.KEYWORD_ONLY)
