"""Writes a form's expressions for a reader who has not seen the form."""

import re

from citebox.model.form import Form
from citebox.rules.library import rule_functions

_TOKEN = re.compile(r""""[^"]*"|'[^']*'|[^\W\d][\w.]*(?![\w.(])|[=!<>]=""")
_SIGNS = {"==": "=", "!=": "≠", "<=": "≤", ">=": "≥"}


def spelled_out(expression: str, form: Form) -> str:
    """Returns `expression` with headings in place of the names of fields, columns and inputs."""

    def word(token: re.Match[str]) -> str:
        name = token[0]
        table, _, key = name.rpartition(".")
        if named := form.fields.get(name) or form.inputs.get(name):
            return f"“{named.heading(name)}”"
        if table in form.fields and key in form.fields[table].columns:
            return f"“{form.fields[table].heading(table)}, {form.fields[table].columns[key].heading(key)}”"
        return _SIGNS.get(name, name)

    return _TOKEN.sub(word, " ".join(expression.split()))


def is_opaque(expression: str, form: Form) -> bool:
    """Whether an expression only calls a built-in form's Python function, and so tells a reader nothing."""
    call = re.fullmatch(r"(\w+)\([^()]*\)", expression)
    return call is not None and call[1] in rule_functions(form.uses)
