"""Finds the form that a command or a program names: a built-in one, a file, or one that was saved in the app."""

import os
from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel

from citebox import db
from citebox.config import Settings
from citebox.db import saved_forms as kept
from citebox.errors import FormError, UnavailableError
from citebox.forms import built_in_forms, form_path, load_form
from citebox.messages import Message
from citebox.model.form import Form
from citebox.model.saved_form import SavedForm
from citebox.review.service import typed_form
from citebox.text.suggestions import did_you_mean

GivenForm = str | os.PathLike[str] | Mapping[str, object] | type[BaseModel] | Form


def find_form(given: GivenForm, settings: Settings) -> Form:
    """The form for a name, a path or anything else that `load_form` takes. Raises `FormError` if there is none."""
    if isinstance(given, Form):
        return given
    if isinstance(given, str) and (saved := find_saved(given, settings)):
        return typed_form(saved.text)
    return load_form(Path(given) if isinstance(given, os.PathLike) else given)


def is_only_a_name(name: str) -> bool:
    """Whether a form's name is no built-in form's, and neither is nor looks like a file's."""
    path = form_path(name)
    is_file = os.path.lexists(path) and not path.is_dir()  # or a pipe
    return not is_file and path.suffix.lower() not in (".yaml", ".yml", ".json")


def find_saved(name: str, settings: Settings) -> SavedForm | None:
    """The saved form that a name stands for. A built-in form or a file of that name comes first, and gives None.

    Raises `FormError` if forms are saved, but none under this name.
    """
    if not is_only_a_name(name):
        return None
    try:
        saved = {form.name: form for form in saved_forms(settings)}
    except UnavailableError as error:
        raise UnavailableError(
            f'"{name}" is no file and no built-in form, and the saved forms cannot be looked up. ' + str(error)
        ) from None
    if saved and name not in saved:
        raise FormError(
            f'There is no form "{name}"{did_you_mean(name, [*saved, *built_in_forms()]) or "."} '
            + "Give the path of a form's file, or "
            + Message("a saved form's name.", command="a name that `citebox forms` lists.")
        )
    return saved.get(name)


def saved_forms(settings: Settings) -> list[SavedForm]:
    """The forms that were saved in the app. No private database is made just to find that it has none."""
    if not db.exists(settings):
        return []
    with db.connect(settings) as database:
        return kept.list_all(database)
