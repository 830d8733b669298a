"""Makes the pretrained readers ready before a run, or says that it must do without them."""

import time
from pathlib import Path
from typing import NamedTuple

from citebox.errors import UnavailableError
from citebox.messages import Message, operator_step
from citebox.pretrained import store
from citebox.pretrained.fetch import fetch
from citebox.run.workspace import Workspace

_RETRY_SECONDS = 600
_WITHOUT = "So plain questions may go unanswered, and more needs review."
_failed_at: dict[Path, float] = {}
"""When a fetch into each folder last failed. A server or a script does not wait for the network on every case."""


class ReaderStatus(NamedTuple):
    """Which pretrained readers a run has."""

    version: str = ""
    notes: tuple[str, ...] = ()
    """Why it has none, if it would have used them."""


def prepare_readers(workspace: Workspace) -> ReaderStatus:
    """Fetches the readers that are missing. If that fails, it warns with the cause and the next step."""
    settings, watcher = workspace.settings, workspace.watcher
    if not settings.use_readers:
        return ReaderStatus(
            notes=(f"Whoever runs citebox has turned the pretrained readers off, by CITEBOX_USE_READERS. {_WITHOUT}",)
        )
    folder = settings.readers
    is_due = folder not in _failed_at or time.monotonic() - _failed_at[folder] > _RETRY_SECONDS
    if is_due and (missing := store.missing(folder)):
        try:
            fetch(missing, folder, watcher.fetching)
        except UnavailableError as error:
            _failed_at[folder] = time.monotonic()
            step = Message(operator_step("Run `citebox fetch`."), command=str(error), python=str(error))
            watcher.warn("This run is without the pretrained readers. " + step)
    if store.missing(folder):
        return ReaderStatus(
            notes=(
                "The pretrained readers were missing (whoever runs citebox gets them with `citebox fetch`). "
                + _WITHOUT,
            )
        )
    return ReaderStatus(store.version())
