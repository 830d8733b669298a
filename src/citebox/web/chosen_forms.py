"""The forms that a page offers, and those that a request chose or sent."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path, PurePosixPath

from starlette.datastructures import FormData, UploadFile

from citebox.errors import FormError
from citebox.forms import built_in_forms, load_form, parse_form
from citebox.model.form import Form
from citebox.model.sorting import OfferedForm
from citebox.review import service
from citebox.run.sorted_cases import offer
from citebox.text.encoding import decode_text
from citebox.web.multipart import given_inputs, upload_name, uploaded_files
from citebox.web.site import Site

_FORM_SUFFIXES = (".yaml", ".yml", ".json")


def sent_forms(site: Site, sent: FormData) -> list[Form]:
    """The forms that the request chose or sent. A name from a request is never taken for a path."""
    files = uploaded_files(sent, "form_file")
    chosen = [one for one in sent.getlist("form") if isinstance(one, str) and one] or ["own" if files else ""]
    return [
        form for one in dict.fromkeys(chosen) for form in (_own_forms(files) if one == "own" else [_listed(site, one)])
    ]


def sent_offer(forms: Sequence[Form], sent: FormData) -> list[OfferedForm]:
    """Each form with its inputs, from the parts named `input.KEY`."""
    return offer(forms, given_inputs(sent))


def listed_forms(site: Site) -> dict[str, list[tuple[str, str]]]:
    """The forms that a page offers, by group: each one's value for `sent_forms`, and its heading."""
    saved = {form.name: form.title for form in service.saved_forms(site.service)}
    used = [
        one for one in service.stored_forms(site.service) if one not in built_in().values() and one.form not in saved
    ]
    return {
        "Saved": [(f"saved:{name}", f"{title} ({name})") for name, title in saved.items()],
        "Built in": [(f"built-in:{name}", form.heading) for name, form in built_in().items()],
        "Used before": [(f"used:{form.form}", f"{form.heading} ({form.form})") for form in used],
    }


@cache
def built_in() -> dict[str, Form]:
    """The built-in forms by name, loaded once."""
    return {name: load_form(name) for name in built_in_forms()}


def _listed(site: Site, chosen: str) -> Form:
    if (name := chosen.removeprefix("built-in:")) in built_in_forms():
        return load_form(name)
    if chosen.startswith("saved:"):
        return service.typed_form(service.saved_form(site.service, chosen.removeprefix("saved:")).text)
    for form in service.stored_forms(site.service):
        if form.form == chosen.removeprefix("used:"):
            return form
    raise FormError("There is no such form. Choose one from the list, or send a form file.")


def _own_forms(files: Sequence[UploadFile]) -> list[Form]:
    """The forms in the uploaded files. A template is looked for among them, and nowhere else."""
    sent = {PurePosixPath(upload_name(file)).name: file.file.read() for file in files}
    forms = [name for name in sent if name.lower().endswith(_FORM_SUFFIXES) or len(sent) == 1]
    if not forms:
        raise FormError("Choose a form file, in YAML or JSON, and with it any templates that it names.")
    if not all(Path(name).stem.strip(".") and name.isprintable() for name in forms):
        raise FormError("The form file's name cannot be used. Give it a plain, short name.")
    texts = {name: decode_text(sent.pop(name)) for name in forms}
    return [parse_form(text, Path(name), sent) for name, text in texts.items()]
