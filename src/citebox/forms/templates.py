"""Finds a form's report template, checks it, and keeps its text in the form."""

from collections.abc import Mapping
from pathlib import Path

from citebox.config import load_settings
from citebox.errors import FormError
from citebox.forms.source import FormSource, Mistake, too_large
from citebox.model.form import Form
from citebox.text.encoding import decode_text
from citebox.text.suggestions import did_you_mean

_SUFFIXES = (".j2", ".jinja", ".jinja2", ".html")


def with_templates(form: Form, source: FormSource, built_in: Path | None, sent: Mapping[str, bytes] | None) -> Form:
    """The form with the text of its report template, and of those that it may include.

    The only file read on a form's word is a template in its own folder. `built_in` is the folder that it `uses`.

    Where `sent` is given, it takes the place of the form's folder.
    """
    if (name := form.report) is None:
        return form
    from citebox.rules.template_checks import vet_templates  # Jinja is slow to load

    if not name.isprintable() or Path(name).suffix not in _SUFFIXES:
        raise _refusal(source, f'"report" must name a template, a file that ends in {", ".join(_SUFFIXES)}.')
    shared = {each.name: each.read_text("utf-8") for each in sorted(built_in.glob("*.j2"))} if built_in else {}
    folder, settings = source.path.parent, load_settings()
    most = settings.form_kilobytes * 1000
    try:
        data = _beside(source, name, most + 1) if sent is None else sent.get(name.removeprefix("./"))
        if data is None and name not in shared:
            near = [each.name for each in folder.iterdir() if each.suffix in _SUFFIXES] if sent is None else [*sent]
            advice = "Put it there" if sent is None else "Upload the two files together"
            hint = did_you_mean(name, [*near, *shared]) or f'. {advice}, or remove "report".'
            raise _refusal(source, f'there is no template "{name}" beside the form{hint}')
    except (OSError, RuntimeError) as error:  # the second is a loop of links
        cause = getattr(error, "strerror", error)
        raise _refusal(source, f'the template "{name}" cannot be opened: {cause}.') from None
    if data is not None:
        if len(data) > most:
            raise _refusal(source, f'the template "{name}" is {too_large(settings)}')
        shared[name] = decode_text(data)
    form = form.model_copy(update={"templates": shared})
    vet_templates(form, folder)
    return form


def _beside(source: FormSource, name: str, most: int) -> bytes | None:
    """At most `most` bytes of the file `name` in the form's folder; None if there is no such file."""
    path = source.path.parent / name
    if not path.resolve().is_relative_to(source.path.parent.resolve()):
        raise _refusal(source, f'the template "{name}" lies outside the form\'s folder. Put it beside the form.')
    if not path.is_file():
        return None
    with path.open("rb") as stream:
        return stream.read(most)


def _refusal(source: FormSource, text: str) -> FormError:
    return source.error([Mistake(("report",), text)])
