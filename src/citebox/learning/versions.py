"""Which versions of a form can be learned, and what a built-in form shares with another that has its name."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from typing import Literal, NamedTuple

from citebox.db.form_versions import UsedForm
from citebox.forms import built_in_forms, load_form
from citebox.learning.fingerprints import fingerprint
from citebox.model.form import Field, Form


class FormVersion(NamedTuple):
    """A form as uploads get it. Forms that differ only in titles, reports or the kind of review are one version."""

    form: Form
    fingerprint: str
    source: Literal["built_in", "saved", "namesake", "file"]
    """A `namesake` is a file that has a built-in form's name."""
    cases: int = 0
    latest: datetime | None = None


def versions_of(used: Sequence[UsedForm], saved: Form | None) -> Iterator[FormVersion]:
    """Yields the versions of one name, first the one that an upload gets by it. A saved form has only its latest."""
    if saved:
        yield FormVersion(saved, fingerprint(saved), "saved")
        return
    if shipped := built_in_version(used[0].form.form):
        yield FormVersion(load_form(used[0].form.form), shipped, "built_in")
    alike: dict[str, list[UsedForm]] = {}
    for one in used:
        alike.setdefault(fingerprint(one.form), []).append(one)
    for key, own in alike.items():
        if key != shipped:
            cases = sum(one.cases for one in own)
            yield FormVersion(own[0].form, key, "namesake" if shipped else "file", cases, own[0].latest)


@cache
def built_in_version(name: str) -> str | None:
    """Returns the fingerprint of the built-in form of this name, if there is one."""
    return fingerprint(load_form(name)) if name in built_in_forms() else None


def differently_asked_fields(form: Form, reviewed: Form) -> set[str]:
    """Returns the fields whose decisions under `reviewed` must not train `form`, which has the same name.

    Reviews outlast edits to a form. But a file that has a built-in form's name may be another form altogether.
    """
    shipped = built_in_version(form.form)
    if shipped is None or (fingerprint(form) == shipped) == (fingerprint(reviewed) == shipped):
        return set()
    own = form.fields
    return {name for name, field in reviewed.fields.items() if name not in own or not _asks_the_same(own[name], field)}


def _asks_the_same(one: Field, other: Field) -> bool:
    shared = one.columns.keys() & other.columns.keys()
    return one.ask == other.ask and all(_asks_the_same(one.columns[name], other.columns[name]) for name in shared)
