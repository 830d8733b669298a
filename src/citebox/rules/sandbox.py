"""Runs a form's own template. It reaches no file and no Python, and pays for each step and character from a budget."""

import traceback
from collections.abc import Callable, Iterable, Mapping, Sized
from decimal import Decimal
from fractions import Fraction
from functools import wraps
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, TemplateError, Undefined, nodes
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer
from markupsafe import Markup

from citebox.errors import FormError

FILTERS = (
    *("abs", "capitalize", "count", "d", "default", "dictsort", "e", "escape", "first", "float", "groupby", "int"),
    *("items", "join", "last", "length", "list", "lower", "map", "max", "min", "reject", "rejectattr", "replace"),
    *("reverse", "round", "select", "selectattr", "sort", "string", "sum", "title", "trim", "truncate", "unique"),
    "upper",
)
_METHODS = {
    *("items", "keys", "values", "get", "cycle", "changed", "isoformat", "toordinal"),
    *("lower", "upper", "capitalize", "strip", "startswith", "endswith", "split"),
}
_BUDGET = 30_000_000
_STEP, _NODE, _ITEM = 40, 8, 16
"""In characters: the cost of a loop's turn or a macro's call, of each part of its body, and of a list's item."""
_LARGEST = 2_000_000
_MAX_NUMBER = 10**60


class Offered:
    """Marks the objects whose public methods a template may call."""


class _Names(Namespace):
    """Jinja's `namespace`, without its contents in its printed form."""

    def __repr__(self) -> str:
        return "namespace"  # printing names that hold one another could take for ever


class _Metered(NodeTransformer):
    """Passes every value that a template makes or prints, and every body that may repeat, through the budget."""

    def generic_visit(self, node: nodes.Node, *args: object, **kwargs: object) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For | nodes.Macro | nodes.CallBlock | nodes.Block | nodes.Template):
            cost = nodes.Const(_STEP + _NODE * sum(1 for _ in node.find_all(nodes.Node)), lineno=node.lineno or 1)
            node.body.insert(0, nodes.ExprStmt(_through(cost, "spend"), lineno=cost.lineno))
            if isinstance(node, nodes.For) and node.test:
                node.test = nodes.Or(_through(cost, "spend"), node.test, lineno=node.lineno)
        elif isinstance(node, nodes.Output | nodes.Concat):
            node.nodes = [_through(part, "paid") for part in node.nodes]
        elif isinstance(node, nodes.Operand):
            node.expr = _through(node.expr, "paid")
        elif isinstance(node, nodes.Expr) and _is_a_copy(node):
            return _through(node, "paid")
        return node


def _is_a_copy(node: nodes.Expr) -> bool:
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Slice)
    return isinstance(node, nodes.List | nodes.Dict) or (isinstance(node, nodes.Tuple) and node.ctx == "load")


def _through(node: nodes.Expr, meter: str) -> nodes.Expr:
    return nodes.Call(nodes.EnvironmentAttribute(meter), [node], [], None, None, lineno=node.lineno)


class Sandbox(SandboxedEnvironment):
    """The restricted Jinja environment for one rendering of a form's template."""

    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "**", "%"))

    def __init__(self, templates: Mapping[str, str]) -> None:
        super().__init__(
            loader=FunctionLoader(lambda name: (templates[name], name, None) if name in templates else None),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            optimized=False,
        )
        self.spent = 0
        own: dict[str, Callable[..., object]] = {
            "join": self._join,
            "replace": self._replace,
            "round": _round,
            "sum": self._sum,
        }
        self.filters = {name: self._metered(own.get(name) or self.filters[name]) for name in FILTERS}
        remainders = {"even": lambda n: int(n) % 2 == 0, "odd": lambda n: int(n) % 2 == 1}  # % on text would format it
        tests: dict[str, Any] = self.tests | remainders | {"divisibleby": lambda n, by: int(n) % by == 0}
        self.tests = {name: self._metered(test) for name, test in tests.items()}
        self.globals = {"range": self.globals["range"], "namespace": _Names}

    def _generate(  # Jinja's hook between parsing and compiling
        self, source: nodes.Template, name: str | None, filename: str | None, defer_init: bool = False
    ) -> str:
        return super()._generate(_Metered().visit(source).set_environment(self), name, filename, defer_init)

    def spend(self, cost: int) -> None:
        """Takes `cost` from the budget. Raises SecurityError once that is used up."""
        self.spent += cost
        if cost > _LARGEST or self.spent > _BUDGET:
            raise SecurityError("it takes too many steps, or makes too much text")

    def paid(self, value: object) -> object:
        """Returns `value`, after taking its size from the budget."""
        size, waiting = 0, [value]
        while waiting and size <= _LARGEST:
            part = waiting.pop()
            if isinstance(part, str):
                size += len(part)
            elif isinstance(part, Sized) and not isinstance(part, Undefined | LoopContext | Context):
                size += _ITEM * len(part)
            if isinstance(part, list | tuple | dict):
                waiting += [*part, *part.values()] if isinstance(part, dict) else part
        self.spend(size)
        return value

    def _metered(self, function: Callable[..., object]) -> Callable[..., Any]:
        @wraps(function)
        def metered(*args: object, **kwargs: object) -> object:
            self.spend(_STEP)
            self.paid((args, kwargs))
            return self.paid(function(*args, **kwargs))

        return metered

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:  # noqa: ANN401
        """Makes a template's call, and charges for its arguments and its result."""
        if function in (self.paid, self.spend):
            return function(*args)
        self.paid((getattr(function, "__self__", None), args, kwargs))
        return self.paid(super().call(context, function, *args, **kwargs))

    def is_safe_callable(self, function: object) -> bool:
        """Whether a template may call this: a macro, a global, or a listed or offered method."""
        if isinstance(function, Macro | LoopContext | Undefined) or function in self.globals.values():
            return True
        owner = getattr(function, "__self__", None)
        return isinstance(owner, Offered) or (owner is not None and getattr(function, "__name__", "") in _METHODS)

    def wrap_str_format(self, value: object) -> None:
        """Leaves `format` unwrapped, so that it is refused: a width in it could fill the memory."""

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:  # noqa: ANN401
        """Does a template's arithmetic, and refuses what would make a vast number or text."""
        numbers = all(isinstance(each, int | float | Decimal | Fraction) for each in (left, right))
        if operator in ("*", "%") and any(isinstance(each, str | list | tuple) for each in (left, right)):
            raise SecurityError(f"{operator} is only for numbers")
        if numbers and (max(map(_digits, (left, right))) > _MAX_NUMBER or (operator == "**" and abs(right) > 100)):
            raise SecurityError("a number grows too long")
        return self.paid(super().call_binop(context, operator, left, right))

    def _join(self, items: Iterable[Any], separator: str = "", attribute: str | None = None) -> Markup:
        parts = [Markup.escape(self.paid(self.getitem(item, attribute) if attribute else item)) for item in items]
        self.spend(len(parts) * (len(separator) + 1) + sum(map(len, parts)))
        return Markup.escape(separator).join(parts)

    def _replace(self, text: object, old: str, new: str) -> str:
        text = text if isinstance(text, str) else str(text)
        self.spend((text.count(old) + 1) * len(new))
        return text.replace(old, new)

    def _sum(self, items: Iterable[Any], attribute: str | None = None) -> object:
        return sum(self.getitem(item, attribute) if attribute else item for item in items)


def _digits(number: float | Decimal | Fraction) -> int:
    return max(abs(number.numerator), number.denominator) if isinstance(number, Fraction) else abs(int(number))


def _round(number: float, places: int = 0) -> float:
    return round(number, max(-20, min(places, 20)))


def render_own(templates: Mapping[str, str], name: str, context: Mapping[str, object]) -> str:
    """Renders a form's template in the sandbox. Raises `FormError` with the line at which it failed."""
    try:
        sandbox = Sandbox(templates)
        written = sandbox.get_template(name).render(context)
        sandbox.paid(written)
        return written
    except (
        TemplateError,
        RecursionError,
        ArithmeticError,
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
    ) as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in templates]
        where = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else name
        cause = "it calls itself without end" if isinstance(error, RecursionError) else str(error)[:200].rstrip(".")
        raise FormError(f"{where}: the template failed, as {cause}. Mend it there.") from None
