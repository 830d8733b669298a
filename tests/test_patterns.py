import importlib
import pkgutil
import re

import citebox
from citebox.extractor.local.patterns.says.patterns import Patterns
from citebox.forms import load_form
from citebox.text import lexicon

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, which Debian 12 ships, matches `(?:…)*+` wrongly. `(?>(?:…)*)` means the same."""
    modules = [importlib.import_module(found.name) for found in pkgutil.walk_packages(citebox.__path__, "citebox.")]
    patterns = {
        f"{module.__name__}.{name}": value.pattern if isinstance(value, re.Pattern) else value
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, re.Pattern | str)
    }
    patterns |= {name: lexicon.expand(f"@{name}") for name in lexicon._lists()}
    sayings = Patterns(load_form("trial").fields["n_randomised"])
    patterns["a saying"] = sayings.any(["# were? <people>? randomised"]).pattern
    assert "citebox.values.figures._RUN" in patterns
    assert [name for name, text in patterns.items() if POSSESSIVE_GROUP.search(str(text))] == []
