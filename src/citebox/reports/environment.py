"""The one set-up for the package's own HTML templates."""

from jinja2 import Environment, PackageLoader, StrictUndefined


def html_environment() -> Environment:
    return Environment(
        loader=PackageLoader("citebox"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
