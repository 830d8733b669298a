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
