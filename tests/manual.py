"""The pages of docs/, for tests that hold them to the code."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"


def page(name):
    return (DOCS / name).read_text("utf-8")


def blocks(name, language):
    """A page's fenced examples in one language."""
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.S)


def code_words(*names):
    """The words that these pages set as code, in lower case."""
    code = re.findall(r"```.*?```|`[^`]+`", "".join(map(page, names)), re.S)
    return set(re.findall(r"\w+", " ".join(code).lower()))
