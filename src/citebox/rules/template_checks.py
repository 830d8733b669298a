"""Finds the mistakes in a form's template that show without a case."""

from collections.abc import Collection, Iterator
from pathlib import Path

from jinja2 import TemplateSyntaxError, meta, nodes

from citebox.errors import FormError
from citebox.model.form import Form
from citebox.rules.sandbox import FILTERS, Sandbox
from citebox.text.suggestions import did_you_mean

NAMES = ("fields", "inputs", "checks", "documents", "case", "title", "language", "show", "cite")
"""What a template is given."""
MACROS = ("cite", "marks", "flag", "value", "field", "table", "checks", "review", "documents", "inputs", "values")
"""What `show` offers."""


def vet_templates(form: Form, folder: Path) -> None:
    """Raises `FormError` for the first mistake in a form's report template.

    The template is looked over in full, and those that it may include for their syntax.
    """
    sandbox = Sandbox(form.templates)
    assert form.report is not None
    try:
        tree = sandbox.parse(form.templates[form.report])
        mistake = min(_mistakes(tree, form), default=None) or min(_unknown_names(tree, form), default=None)
        if mistake is None:
            sandbox.get_template(form.report)
    except TemplateSyntaxError as error:
        mistake = error.lineno, f"this is not a valid template ({(error.message or '').rstrip('.')})."
    except (RecursionError, SyntaxError, MemoryError):  # Python's own compiler refuses deep nesting
        mistake = 1, "the template is nested too deeply. Divide it into macros."
    if mistake:
        raise FormError(f"{folder / form.report}, line {mistake[0]}: {mistake[1]}")


def _mistakes(tree: nodes.Template, form: Form) -> Iterator[tuple[int, str]]:
    checks = [check.name for check in form.checks]
    known: dict[str, Collection[str]] = {"fields": form.fields, "inputs": form.inputs, "checks": checks, "show": MACROS}
    own = {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"}
    for got in tree.find_all(nodes.Getattr):
        owner = got.node.name if isinstance(got.node, nodes.Name) and got.node.name not in own else ""
        if got.attr.startswith("_"):
            yield got.lineno, f'a template cannot reach "{got.attr}". Use the names in docs/form-reference.md.'
        elif owner in known and got.attr not in known[owner]:
            yield got.lineno, f'"{owner}" has no "{got.attr}"{_hint(got.attr, known[owner])}'
    for used in tree.find_all(nodes.Filter):
        if used.name not in FILTERS:
            yield used.lineno, f'there is no filter "{used.name}"{_hint(used.name, FILTERS)}'
    for modifier in tree.find_all(nodes.EvalContextModifier):
        yield modifier.lineno, "escaping cannot be turned off, since values come from documents. Remove autoescape."
    for link in tree.find_all((nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends)):
        named = getattr(link, "template", None)
        if not isinstance(named, nodes.Const) or named.value not in form.templates:
            yield link.lineno, 'a template cannot read files. It may include only those of the form that it "uses".'


def _unknown_names(tree: nodes.Template, form: Form) -> Iterator[tuple[int, str]]:
    assigned = {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"}
    assigned |= {macro.name for macro in tree.find_all(nodes.Macro)}
    unknown = meta.find_undeclared_variables(tree) - {*NAMES, *form.fields, *form.inputs} - assigned
    for used in tree.find_all(nodes.Name):
        if used.name in unknown:
            yield used.lineno, f'nothing is named "{used.name}"{_hint(used.name, [*NAMES, *form.fields, *form.inputs])}'


def _hint(name: str, known: Collection[str]) -> str:
    return did_you_mean(name, known) or f". Choose from: {', '.join(known) or 'none'}."
