"""Parses an expression's text into a tree. Nothing here runs it."""

import ast
import re
import warnings
from decimal import Decimal
from functools import lru_cache

from citebox.rules.exact import RuleError

CONSTANTS = {"true": True, "false": False}
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
"""Matches an expression in braces within a check's sentence."""

_MAX_LENGTH = 4000
_MAX_DEPTH = 80
_ADVICE = (
    (r"(?<![=!<>])=(?!=)", "write == to compare"),
    (r"&&|\|\||!(?!=)", "write and, or and not in words"),
    (r"\b(?:AND|OR|NOT|IF)\b", "write and, or, not and if in small letters"),
    (r"\b\d{4}-\d\d-\d\d\b", 'put a date in quotes, as in "2024-03-01"'),
    (r"[“”‘’]", "use straight quotes"),
    (r"[≤≥≠×÷]|<>", "write <=, >=, !=, * and /"),
    (r"\$|€|£|\d\s*%\s*(?:$|[)*])", "write a number without its sign, as in 1200.50 or 0.05"),
    (r"\.(?:from|for|in|if|is|class|as|with|return)\b", 'write such a column as row["from"]'),
    (r"\bthen\b|^\s*if\b", "write a choice as: a if condition else b"),
)


@lru_cache(maxsize=1024)
def parse(text: str) -> ast.expr:
    """An expression's syntax tree.

    Raises `RuleError`, with advice, for one that is malformed. A number with a point becomes the decimal that is
    written, never a float.
    """
    if not text.strip() or len(text) > _MAX_LENGTH:
        raise RuleError(f"an expression has 1 to {_MAX_LENGTH} characters. Divide a longer one among computed fields")
    source = f"({text}\n)"
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        advice = next((advice for sign, advice in _ADVICE if re.search(sign, text)), "check its brackets and quotes")
        raise RuleError(f'"{" ".join(text.split())[:80]}" is not a valid expression; {advice}') from None
    level: list[ast.AST] = [tree]
    for _ in range(_MAX_DEPTH):
        for node in level:
            _make_exact(node, source)
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise RuleError("the expression is nested too deeply. Divide it among computed fields")
    return tree


def _make_exact(node: ast.AST, source: str) -> None:
    if isinstance(node, ast.BinOp) and re.fullmatch(r"\d{4}-\d\d-\d\d", ast.get_source_segment(source, node) or ""):
        raise RuleError('a date needs quotes, as in "2024-03-01"; without them it is a subtraction')
    if isinstance(node, ast.Constant) and type(node.value) in (int, float):
        written = ast.get_source_segment(source, node) or ""
        if not re.fullmatch(r"[\d_]{0,50}(?:\.[\d_]{0,50})?", written):
            raise RuleError(f'write the number "{written[:20]}" in plain digits, at most 50')
        if isinstance(node.value, float):
            node.value = Decimal(written)  # type: ignore[assignment]
