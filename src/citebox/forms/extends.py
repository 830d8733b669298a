"""Resolves `extends`, with which a form says only how it differs from a built-in one."""

from collections.abc import Mapping
from pathlib import Path

from citebox.forms.source import FormSource, Mistake, parse_source
from citebox.text.suggestions import did_you_mean


def extended(source: FormSource, built_in: Mapping[str, Path]) -> FormSource:
    """The source merged over that of the built-in form which it extends, if it names one."""
    if "extends" not in source.data:
        return source
    own = dict(source.data)
    name = str(own.pop("extends"))
    if name not in built_in:
        hint = did_you_mean(name, built_in) or "."
        text = f'"extends" cannot be "{name}"{hint} It takes one of: {", ".join(sorted(built_in))}.'
        raise source.error([Mistake(("extends",), text)])
    base = extended(parse_source(built_in[name].read_text("utf-8"), built_in[name]), built_in).data
    base.pop("form", None)
    data = _merged(base, own)
    if isinstance(ours := own.get("checks"), list) and isinstance(theirs := base.get("checks"), list):
        data["checks"], places = _by_name(theirs, ours)
        moved = {
            ("checks", places[int(at[1])], *at[2:]) if at[0] == "checks" and at[1:] else at: line
            for at, line in source.lines.items()
        }
        return FormSource(source.path, data, moved)
    return source._replace(data=data)


def _merged(base: dict[str, object], own: dict[str, object]) -> dict[str, object]:
    """`own` laid over `base`. Mappings merge key by key, anything else replaces, and null removes what the base has."""
    merged = dict(base)
    for key, value in own.items():
        before = merged.get(key)
        if value is None and key in base:
            del merged[key]
        else:
            merged[key] = _merged(before, value) if isinstance(before, dict) and isinstance(value, dict) else value
    return merged


def _by_name(base: list[object], own: list[object]) -> tuple[list[object], list[int]]:
    """The two lists of checks merged by name, and the index that each of `own` now has."""
    checks, places = list(base), []
    names = [check.get("name") if isinstance(check, dict) else None for check in base]
    for check in own:
        if isinstance(check, dict) and check.get("name") in names:
            at = names.index(check.get("name"))
            before = checks[at]
            checks[at] = _merged(before, check) if isinstance(before, dict) else check
        else:
            at = len(checks)
            checks.append(check)
        places.append(at)
    return checks, places
