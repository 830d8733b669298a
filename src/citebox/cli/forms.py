"""`citebox forms`: list the built-in and saved forms, print one to copy, or check the user's own."""

from rich import box
from rich.table import Table as Grid

from citebox.cli import terminal
from citebox.config import Settings, load_settings
from citebox.errors import FormError, UnavailableError, UsageError
from citebox.forms import built_in_forms, form_path, load_form
from citebox.forms.inputs import example
from citebox.model.form import Form
from citebox.review.service import typed_form
from citebox.run.named_forms import find_form, find_saved, saved_forms

_NAMED = 4


def run_forms(name: str | None, template: bool, schema: bool) -> None:
    """Lists the forms, prints one or its template or the schema, or checks the user's own."""
    if schema and (name or template):
        raise UsageError("The schema is the same for every form. Give --schema alone.")
    if schema:
        from citebox.forms.schema import form_schema

        _print(form_schema())
    elif name is None and template:
        raise UsageError("--template prints one form's template. Name the form, as in: citebox forms NAME --template")
    elif name is None:
        _list(load_settings())
    elif template:
        _print(_template(find_form(name, load_settings())))
    elif name in built_in_forms():
        _print(form_path(name).read_text("utf-8"))
    elif saved := find_saved(name, load_settings()):
        _print(saved.text)
    else:
        _approve(name, load_form(name))


def _print(text: str) -> None:
    terminal.print_line(text.removesuffix("\n").encode())


def _template(form: Form) -> str:
    if form.report is None:
        raise UsageError(f"The form {form.form} has no template of its own. To write one, see docs/form-reference.md.")
    return form.templates[form.report]


def _list(settings: Settings) -> None:
    grid = Grid("Form", "Title", "Fields", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    grid.columns[0].no_wrap = True
    for name in built_in_forms():
        _add_row(grid, load_form(name), name)
    try:
        for saved in saved_forms(settings):
            try:
                _add_row(grid, typed_form(saved.text), saved.name, f"\nSaved by {saved.who}")
            except FormError:
                terminal.tell(f'The saved form "{saved.name}" has a mistake. Mend it under Forms in the app.', "yellow")
    except UnavailableError as error:
        terminal.tell("Saved forms are not listed. " + str(error), "yellow")
    terminal.results.print(grid)
    terminal.tell("\nCopy one with: citebox forms NAME > mine.yaml. Check yours with: citebox forms mine.yaml")


def _add_row(grid: Grid, form: Form, name: str, note: str = "") -> None:
    needs = f"\nNeeds {_flags(form)}" if _flags(form) else ""
    title, fields = terminal.plain(form.heading + note), terminal.plain(_fields(form) + needs)
    grid.add_row(terminal.plain(name, "bold"), title, fields)


def _fields(form: Form) -> str:
    names = list(form.fields)
    return (
        ", ".join(names) if len(names) <= _NAMED + 2 else f"{', '.join(names[:_NAMED])} and {len(names) - _NAMED} more"
    )


def _flags(form: Form) -> str:
    """An example `--input` for each input that the form requires."""
    required = {name: spec for name, spec in form.inputs.items() if not spec.optional and spec.default is None}
    return " ".join(f"--input {name}={example(spec)}" for name, spec in required.items())


def _approve(path: str, form: Form) -> None:
    """Says that a form has no mistakes, once its template has been tried too."""
    if form.report:
        from citebox.run.delivery import check_template

        check_template(form)
    asked = len(form.asked.fields)
    counts = {"field": asked, "computed field": len(form.fields) - asked, "check": len(form.checks)}
    parts = [f"{count} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count]
    parts += [f"the template {form.report}"] if form.report else []
    terminal.results.print(terminal.plain(f"{path} has no mistakes: {', '.join(parts)}."), soft_wrap=True)
    terminal.tell(f"Use it with: citebox extract FILE --form {path} {_flags(form)}".strip())
