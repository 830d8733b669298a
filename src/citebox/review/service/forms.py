"""Forms in the app. Anyone may write and try one. A saved one rules everybody's uploads, so only an admin saves."""

from collections.abc import Sequence
from pathlib import Path

from citebox.db import lists, records
from citebox.db import saved_forms as kept
from citebox.errors import FormError, MistakesError, NotFoundError, RefusedError, StaleError
from citebox.forms import built_in_forms, parse_form
from citebox.forms.edits import new_form, with_field
from citebox.model.base import Frozen
from citebox.model.case import Case
from citebox.model.form import Field, Form
from citebox.model.saved_form import SavedForm
from citebox.model.user import User
from citebox.review.permissions import view_for
from citebox.review.service.state import ReviewService
from citebox.system.paths import LoadedFile

TYPED = Path("form.yaml")
"""What messages call a form that is in no file."""
_LONGEST_NAME = 100
_OF_CASES = 0
"""Stands for a revision where the name is that of stored cases' form, and of no saved one."""


class NameTaken(Frozen):
    """A form was not saved, as its name is in use. To save it all the same, give `revision` as the one it replaces."""

    question: str
    revision: int


def typed_form(text: str) -> Form:
    """Parses a form that was typed in the app. It can name no file on this machine."""
    return parse_form(text, TYPED, {}, is_file=False)


def saved_forms(service: ReviewService) -> list[SavedForm]:
    """The forms that were saved in the app, by name."""
    return kept.list_all(service.database)


def saved_form(service: ReviewService, name: str) -> SavedForm:
    """The saved form of this name. Raises `NotFoundError` if there is none."""
    if (found := kept.find(service.database, name)) is None:
        raise NotFoundError("No saved form has this name. Look for it under Forms.")
    return found


def save_form(service: ReviewService, user: User, text: str, replaces: int | None) -> SavedForm | NameTaken:
    """Saves a form, unless its name is in use by anything but the revision that it `replaces`."""
    check_saving(user)
    form = typed_form(text)
    _check_name(name := form.form)
    if form.title is None and name not in text:  # a schema's made-up name would change with its keys
        raise FormError('The form needs a name. Give the schema a title, such as "title": "Lease".')
    in_use = replaces != _OF_CASES and any(one.form == name for one in lists.list_forms(service.database))
    if in_use and kept.find(service.database, name) is None:
        question = (
            f'Stored cases were run with a form named "{name}". Cases of this one would be exported, scored and '
            "learned together with them. Save it under that name?"
        )
        return NameTaken(question=question, revision=_OF_CASES)
    if saved := kept.keep(service.database, form, text, user.name, replaces):
        return saved
    other = saved_form(service, name)
    question = (
        f'{other.who} saved a form named "{name}" on {other.saved:%Y-%m-%d at %H:%M %Z}, and it is not the one that '
        'you opened. Replace it? To keep both, change the name after "form:".'
    )
    return NameTaken(question=question, revision=other.revision)


def add_field(
    service: ReviewService, user: User, form: str, name: str, field: Field, is_new: bool, extends: str | None
) -> SavedForm:
    """Adds a field to a saved form, or saves a new form with it, which `extends` a built-in one if that is given."""
    check_saving(user)
    before = None if is_new else saved_form(service, form)
    if before is None:
        _check_name(form)
    text = before.text if before else new_form(form, extends)
    if (before or extends) and name in typed_form(text).fields:
        raise FormError(f'The form already has a field "{name}". Give this one another name.')
    try:
        saved = save_form(service, user, with_field(text, TYPED, name, field), before.revision if before else None)
    except MistakesError as error:
        raise FormError(" ".join(text for _, text in error.mistakes)) from None
    if isinstance(saved, NameTaken) and before:
        raise StaleError("Someone else has just saved this form. Try again.")
    if isinstance(saved, NameTaken):
        raise FormError(f'There is a form named "{form}" already. Give the new one another name.')
    return saved


def remove_form(service: ReviewService, user: User, name: str, revision: int) -> None:
    """Removes a saved form. Its cases stay, each with its own copy of the form."""
    check_saving(user)
    if not kept.remove(service.database, name, revision):
        raise StaleError("This form was changed or removed meanwhile. Reload the page.")


def check_samples(service: ReviewService, user: User, files: Sequence[LoadedFile]) -> None:
    """Refuses files that belong to a case under blind review.

    A trial shows the engine's answers and leaves no trace, so it must not be a way round a blind review.
    """
    if name := _blind_case_with(service, user, [file.id for file in files]):
        raise RefusedError(
            f'A sample belongs to "{name}", which is being reviewed blind. Use other samples '
            "until both reviewers have handed it in."
        )


def check_asking(service: ReviewService, user: User, case: Case) -> None:
    """Refuses questions about a case that is under blind review, or that shares a document with one that is."""
    if name := _blind_case_with(service, user, [document.id for document in case.documents]):
        subject = "This case" if name == case.case else f'A document of this case belongs to "{name}", which'
        raise RefusedError(f"{subject} is being reviewed blind. Ask again once both reviewers have handed it in.")


def _blind_case_with(service: ReviewService, user: User, documents: list[str]) -> str | None:
    """The name of a case under blind review that has one of the documents with these ids, if there is one."""
    with service.database.snapshot() as transaction:
        names = [row["name"] for row in transaction.rows("list_cases_using", ids=documents)]
    for case_id in filter(None, (records.find_case_id(service.database, name) for name in names)):
        with records.open_case(service.database, case_id) as case:
            view = view_for(case.record, user, case.pages)
        if view.is_blind:
            return view.overlay.case.case
    return None


def check_saving(user: User) -> None:
    """Refuses a user who may not save or remove forms."""
    if user.role != "admin":
        raise RefusedError("Only an admin can save or remove a form. Download yours, and give it to one.")


def _check_name(name: str) -> None:
    if name == TYPED.stem:
        raise FormError('The form needs a name. Begin it with a line such as "form: lease".')
    if name in built_in_forms():
        raise FormError(f'"{name}" is the name of a built-in form. Give yours another, as in "form: my_{name}".')
    if not (name and name == name.strip() and name.isprintable() and len(name) <= _LONGEST_NAME):
        raise FormError(f'The name after "form:" must be one line of 1 to {_LONGEST_NAME} characters. Give another.')
