"""Which of the stored cases a person is working on."""

from typing import Literal
from urllib.parse import urlencode

from citebox.model.base import Frozen

CaseState = Literal["", "open", "done", "unread", "failed_check", "dual", "no_form"]
"""`open` waits for someone and `done` does not. `unread` has unread pages, and `dual` is under dual review."""


class CaseFilter(Frozen):
    """The conditions that a case must all meet. An empty one is switched off.

    None of them depends on the answers of a dual review that is still being answered, or on the engine's.
    """

    search: str = ""
    """Words that must each be in the case's name, a file's name, a value or a document's text."""
    form: str = ""
    """The form's name."""
    state: CaseState = ""
    upload: str = ""
    """The id of a batch."""

    @property
    def parameters(self) -> dict[str, str]:
        """The conditions that are on, by their names in an address."""
        named = {"q": self.search, "form": self.form, "state": self.state, "upload": self.upload}
        return {name: value for name, value in named.items() if value}

    @property
    def with_unread_pages(self) -> "CaseFilter":
        """The cases of the same form and upload in whose unread pages a search may have missed its words."""
        return CaseFilter(form=self.form, state="unread", upload=self.upload)

    def url(self, path: str, **more: object) -> str:
        """The address of `path` with this filter, such as `/queue?form=invoice`."""
        query = urlencode(self.parameters | more)
        return f"{path}?{query}" if query else path


ALL_CASES = CaseFilter()
