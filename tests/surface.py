"""All that users and their stored data rely on, as one line for each promise.

`python -m tests.surface` adds what is new to `surface.txt`. It never takes a line out.
"""

import inspect
import json
from pathlib import Path

from typer.main import get_command

import citebox
from citebox.cli.main import app
from citebox.cli.read import _as_json
from citebox.config import Settings
from citebox.db.archive import Manifest
from citebox.forms import built_in_forms, load_form
from citebox.jobs import Status
from citebox.jobs.request import Request
from citebox.learning.held_out import Trial
from citebox.learning.learned import Learned
from citebox.model.decision import Decision
from citebox.model.form import Form
from citebox.model.label import Label
from citebox.model.queue import Seat
from citebox.model.score import Score
from citebox.reports.exports.json_lines import case_line
from citebox.reports.exports.review_state import ExportedCase
from citebox.reports.exports.sheets import layout_of
from citebox.rules.functions import FUNCTIONS
from citebox.rules.library import rule_functions
from citebox.web import api
from tests.db.dossiers import dossier_of

KEPT = Path(__file__).with_name("surface.txt")
REQUIRED = " requires "
_DOCUMENTED = {"Case": ("cell", "cells", "complete", "needs_review"), "CiteboxError": ("exit_status",)}


def kept():
    return set(KEPT.read_text("utf-8").splitlines())


def promises():
    parts = (_python(), _commands(get_command(app), "citebox"), _settings(), _http(), _forms(), _outputs(), _stored())
    return {line for part in parts for line in part}


def broken(old, new):
    """What is gone, and what something old newly requires. It is no break to require less."""
    owners = {line.partition(": ")[0] for line in old}
    gone = {f"gone: {line}" for line in old - new if REQUIRED not in line}
    return gone | {f"new: {line}" for line in new - old if REQUIRED in line and line.partition(": ")[0] in owners}


def _python():
    for name in citebox.__all__:
        thing = getattr(citebox, name)
        yield f"python: {name}"
        if inspect.isfunction(thing):
            yield from _arguments(f"python {name}", thing)
        else:
            yield from (f"python {name}: {key}" for key in _DOCUMENTED.get(name, ()) if hasattr(thing, key))


def _arguments(owner, function):
    for place, one in enumerate(inspect.signature(function).parameters.values()):
        yield f"{owner}: {one.name}"
        if one.kind is one.POSITIONAL_OR_KEYWORD:
            yield f"{owner}: {one.name} in place {place}"
        yield f"{owner}:{REQUIRED}{one.name}" if one.default is one.empty else f"{owner}: {one.name}={one.default!r}"


def _commands(command, name):
    yield f"command {name}: exists"
    for one in command.params:
        spellings = (*one.opts, *one.secondary_opts) if one.param_type_name == "option" else ()
        places = [other for other in command.params if other.param_type_name == "argument"]
        for spelling in spellings or [f"argument {places.index(one) + 1}"]:
            yield f"command {name}: {spelling}"
            yield from [f"command {name}:{REQUIRED}{spelling}"] * one.required
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{name} {word}")


def _settings():
    for name, field in Settings.model_fields.items():
        yield f"setting: {field.validation_alias or f'CITEBOX_{name.upper()}'}"


def _http():
    document = json.loads(api.openapi().body)
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            owner = f"http {method.upper()} {path}"
            yield from (f"{owner}: gives {status}" for status in route["responses"] if status.startswith("2"))
            for one in route.get("parameters", ()):
                yield f"{owner}: {one['in']} {one['name']}"
                yield from [f"{owner}:{REQUIRED}{one['name']}"] * one.get("required", False)
    held = citebox.Case.model_json_schema()["$defs"].keys() | {"Case"}
    schemas = {name: one for name, one in document["components"]["schemas"].items() if name not in held}
    for name, schema in schemas.items():
        yield from _keys(f"http {name}", schema, read=name in ("Submission", "Decision", "Selection"))


def _forms():
    """A form is stored without the keys that have their defaults, so those are promises too."""
    yield from _schema("form", Form, read=True, defaults=True)
    yield from (f"form function: {name}" for name in FUNCTIONS)
    for name in built_in_forms():
        form = load_form(name)
        yield from (f"built-in {name}: input {key}" for key in form.inputs)
        for key, field in form.fields.items():
            if not field.working:
                yield f"built-in {name}: field {key}"
                yield from (f"built-in {name}: field {key}.{column}" for column in field.columns)
        yield from (f"built-in {name}: function {key}" for key in rule_functions(name))


def _outputs():
    yield from _schema("result", citebox.Case, read=True)
    yield from _schema("score", Score, read=False)
    yield from _schema("status", Status, read=False)
    case, form, [document, *_] = dossier_of()
    read = json.loads(_as_json(document))
    yield from (f"read document: {key}" for key in read)
    yield from (f"read page: {key}" for key in read["pages"][0])
    yield from (f"read word: {key}" for key in read["pages"][0]["words"][0])
    yield from (f"export line: {key}" for key in json.loads(case_line(ExportedCase(case, form))))
    fields = {"FIELD": {}, "TABLE": {"columns": {"COLUMN": {}}}}
    for sheet, headers in layout_of([Form(form="any", inputs={"NAME": {}}, fields=fields)]).headers.items():
        yield from (f"export {sheet}: {header}" for header in headers)


def _stored():
    """The JSON that the database and backups hold, besides results and forms."""
    held = citebox.Case.model_json_schema()["$defs"].keys()
    for model in (Decision, Seat, Label, Learned, Trial, Request, Manifest):
        yield from _schema("stored", model, read=True, but=held)


def _schema(kind, model, read, defaults=False, but=()):
    schema = model.model_json_schema()
    for name, one in ({model.__name__: schema} | schema.get("$defs", {})).items():
        if name not in but:
            yield from _keys(f"{kind} {name}", one, read, defaults)


def _keys(owner, schema, read, defaults=False):
    """`read` is for what citebox reads, which breaks if a new key has no default."""
    for key, one in schema.get("properties", {}).items():
        yield f"{owner}: {key}"
        yield from (f"{owner}: {key} may be {choice}" for choice in _choices(one))
        if defaults and "default" in one:
            yield f"{owner}: {key}={json.dumps(one['default'])}"
    if read:
        yield from (f"{owner}:{REQUIRED}{key}" for key in schema.get("required", ()))


def _choices(schema):
    yield from schema.get("enum", [schema["const"]] if "const" in schema else ())
    for inner in (*schema.get("anyOf", ()), schema.get("items")):
        if isinstance(inner, dict):
            yield from _choices(inner)


if __name__ == "__main__":
    old, new = kept() if KEPT.exists() else set(), promises()
    if faults := broken(old, new):
        raise SystemExit("\n".join(["Nothing was added, since promises are broken:", *sorted(faults)]))
    KEPT.write_text("".join(f"{line}\n" for line in sorted(old | new)), "utf-8")
