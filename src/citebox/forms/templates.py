"""Find a form's report template, look it over, and keep its text in the form."""

from pathlib import Path

from citebox.config import load_settings
from citebox.decoding import decode_text
from citebox.errors import FormError
from citebox.forms.source import FormSource, Mistake, too_large
from citebox.model.form import Form
from citebox.suggesting import did_you_mean

_SUFFIXES = (".j2", ".jinja", ".jinja2", ".html")


def with_templates(form: Form, source: FormSource, built_in: Path | None) -> Form:
    """The only file read on a form's word is a template in its own folder. `built_in` is the folder that it `uses`."""
    if form.report is None:
        return form
    from citebox.rules.vetting import vet_templates  # Jinja is slow to load

    def refuse(text: str) -> FormError:
        return source.error([Mistake(("report",), text)])

    folder = source.path.parent
    path = folder / form.report
    if not form.report.isprintable() or path.suffix not in _SUFFIXES:
        raise refuse(f'"report" must name a template, a file that ends in {", ".join(_SUFFIXES)}.')
    shared = {each.name: each.read_text("utf-8") for each in sorted(built_in.glob("*.j2"))} if built_in else {}
    try:
        if not path.resolve().is_relative_to(folder.resolve()):
            raise refuse(f'the template "{form.report}" lies outside the form\'s folder. Put it beside the form.')
        if path.is_file():
            if path.stat().st_size > (settings := load_settings()).form_kilobytes * 1000:
                raise refuse(f'the template "{form.report}" is {too_large(settings)}')
            shared[form.report] = decode_text(path.read_bytes())
        elif form.report not in shared:
            near = [each.name for each in folder.iterdir() if each.suffix in _SUFFIXES]
            hint = did_you_mean(form.report, [*near, *shared]) or '. Put it there, or remove "report".'
            raise refuse(f'there is no template "{form.report}" beside the form{hint}')
    except (OSError, RuntimeError) as error:  # the second is a loop of links
        raise refuse(f'the template "{form.report}" cannot be opened: {getattr(error, "strerror", error)}.') from None
    form = form.model_copy(update={"templates": shared})
    vet_templates(form, folder)
    return form
