"""Gives up on a file whose pages keep hanging, since each of thousands could cost the whole time limit."""

import threading
import time

from citebox.system.processes import LateError

_MOST_LATE = 2
_MEMORY = 10
"""A late page is remembered for this many times the limit. The cause may have been a busy machine."""


class TimeoutLog:
    """Remembers the pages that lately ran out of time. Any thread may use it."""

    def __init__(self) -> None:
        self._late: list[tuple[str, int, float, str]] = []
        self._lock = threading.Lock()

    def record(self, file_id: str, number: int, error: LateError, seconds: float) -> None:
        """Records that a page ran past its limit of `seconds`."""
        with self._lock:
            self._late.append((file_id, number, time.monotonic() + _MEMORY * seconds, str(error)))

    def refusal(self, file_id: str, number: int) -> str | None:
        """Why this page is not to be tried, in words that follow "it"; None if it may be."""
        with self._lock:
            self._late = [late for late in self._late if late[2] > time.monotonic()]
            causes = {page: cause for late_id, page, _, cause in self._late if late_id == file_id}
        if number in causes or len(causes) < _MOST_LATE:
            return causes.get(number)
        return f"was not tried, as each of {len(causes)} other pages {next(iter(causes.values()))}"
