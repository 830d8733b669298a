"""Hashes that tell the versions of a form, and other data, apart."""

import hashlib
import json

from citebox.model.form import Field, Form
from citebox.rules.scope import by_part


def fingerprint(form: Form) -> str:
    """Returns a hash of all in a form that bears on what is read and checked.

    Titles, links, reports and the budget do not.
    """
    form = by_part(form)
    keys = {"locale", "guidance", "scope", "starts", "dated_by", "uses"}
    checks = [(check.condition, check.table) for check in form.checks]
    fields = {name: _essence(field) for name, field in form.fields.items() if checks or not field.compute}
    return digest([form.model_dump(mode="json", include=keys, exclude_defaults=True), fields, checks])


def _essence(field: Field) -> object:
    """Returns what of a field counts towards the fingerprint."""
    own = field.model_dump(mode="json", exclude={"title", "option_titles", "working", "columns"}, exclude_defaults=True)
    return own, {name: _essence(column) for name, column in field.columns.items() if not column.row_of}


def digest(data: object) -> str:
    """Returns a hash of JSON data, whatever the order of its keys. Stored models hold these hashes."""
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()
