"""A form that the review app keeps, so that uploads can name it."""

from datetime import datetime

from citebox.model.base import Frozen


class SavedForm(Frozen):
    """A form's text, with who saved it last and when."""

    name: str
    revision: int
    """Whoever replaces or removes the form names this, and so cannot undo a save that they have not seen."""
    title: str
    text: str
    who: str
    saved: datetime


class UnsavedText(Frozen):
    """What is typed in the form editor."""

    text: str
    need: str = ""
    """The description from which a model is to draft the form."""
    revision: int | None = None
    """That of the saved form which was opened, so that saving this text later asks before it undoes another save."""


class EditorSlot(Frozen):
    """Where one person's unsaved text is kept, for the editor at one address."""

    place: str
    """The query of that address."""
    key: str
    """Lets its holder write here without a session, and read nothing."""
    unsaved: UnsavedText | None
    typed: datetime | None
