"""The Jinja set-up for citebox's own HTML templates, and the filter that their output passes through."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined

UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202d\u202e]")
"""Controls, halves of characters (from undecodable file names), and the overrides that make 100 read as 001."""


def printable(text: str) -> str:
    """Returns `text` with a replacement character for each unprintable one."""
    return UNPRINTABLE.sub("\ufffd", text)


def html_environment() -> Environment:
    """Returns an environment that loads from `templates/`, escapes all values and fails on an unknown name."""
    return Environment(
        loader=PackageLoader("citebox"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
