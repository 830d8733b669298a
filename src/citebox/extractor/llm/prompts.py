"""The prompt templates, and the version that follows from them."""

import hashlib
import json
import re

from jinja2 import Environment, PackageLoader, StrictUndefined

from citebox.text import lexicon
from citebox.text.phrases.wordings import plain_wordings

_LOADER = PackageLoader("citebox", "templates/prompts")
_BLANKED = re.compile(r"\n{4,}")
_TAG = re.compile(r"</?\s*(?:document|page)", re.IGNORECASE)


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _closed_up(text: str) -> str:
    """Without the empty lines that stand where text out of scope was blanked."""
    return _BLANKED.sub("\n\n", text)


def _seal(texts: list[str]) -> str:
    """An ending for the tags around `texts`, if a text holds such a tag itself and so could pass for instructions."""
    whole = "".join(texts)
    return "-" + hashlib.sha256(whole.encode(errors="replace")).hexdigest()[:8] if _TAG.search(whole) else ""


_TEMPLATES = Environment(loader=_LOADER, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
_TEMPLATES.filters.update(literal=_literal, seal=_seal, closed_up=_closed_up, wordings=plain_wordings)
_TEMPLATES.globals["lower_case_name_kinds"] = lexicon.entries("lower_case_name_kinds")

PROMPT_VERSION = hashlib.sha256(
    "\0".join(_LOADER.get_source(_TEMPLATES, name)[0] for name in _LOADER.list_templates()).encode()
).hexdigest()[:12]


def render(name: str, **values: object) -> str:
    """The text of the prompt template of this name."""
    text = _TEMPLATES.get_template(f"{name}.j2").render(values).strip()
    return text.encode(errors="replace").decode()  # half of a surrogate pair cannot be sent
