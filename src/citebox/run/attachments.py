"""Unpacks e-mails and PDF portfolios. Each attachment becomes a file of the case, named `mail.eml/invoice.pdf`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import PurePosixPath

from citebox.config import Settings
from citebox.errors import FileError
from citebox.messages import operator_step
from citebox.ocr.intake import attachments_of
from citebox.system.limits import MEGA
from citebox.system.paths import LoadedFile, from_bytes, is_attachment

MOST_LEVELS = 5
"""How deep an attachment may lie: one in a forwarded e-mail is at the second level."""
MOST_ATTACHMENTS = 500
_LONGEST_NAME = 150
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def with_attachments(files: Sequence[LoadedFile], password: str | None, settings: Settings) -> list[LoadedFile]:
    """The files, each followed by its attachments. Files that have been through this come out the same.

    What cannot be unpacked, or is past a limit, is listed as a file with a problem, so that it counts as unread.
    """
    listed: list[LoadedFile] = []
    for file, following in zip_longest(files, files[1:]):
        is_unpacked = following and is_attachment(following.name, [file.name])
        listed += [file] if is_unpacked else [file, *_Unpacker(password, settings).unpack(file, 1)]
    return listed


class _Unpacker:
    """Unpacks one of the user's files, and counts all of its levels against the limits."""

    def __init__(self, password: str | None, settings: Settings) -> None:
        self._password, self._settings = password, settings
        self._bytes_left, self._files_left = settings.unpacked_megabytes * MEGA, MOST_ATTACHMENTS

    def unpack(self, file: LoadedFile, level: int) -> Iterator[LoadedFile]:
        try:
            attachments = attachments_of(file.name, file.data, self._password, self._bytes_left, self._settings)
            self._count(file.name, [len(data) for _, data in attachments], level)
        except FileError as error:
            yield from_bytes(f"{file.name}/attachments", file.id.encode())._replace(data=b"", problem=str(error))
            return
        seen: Counter[str] = Counter()
        for given, data in attachments:
            name = _plain_name(given)
            seen[name] += 1
            if seen[name] > 1:
                name = f"{PurePosixPath(name).stem} ({seen[name]}){PurePosixPath(name).suffix}"
            attachment = from_bytes(f"{file.name}/{name}", data)
            yield attachment
            yield from self.unpack(attachment, level + 1)

    def _count(self, name: str, sizes: list[int], level: int) -> None:
        """Counts one file's attachments. Raises FileError if they are past a limit."""
        if sizes and level > MOST_LEVELS:
            raise FileError(f"{name} has attachments past the limit of {MOST_LEVELS} levels. Save them as files.")
        if len(sizes) > self._files_left:
            raise FileError(f"{name} has attachments past the limit of {MOST_ATTACHMENTS}. Save them as files.")
        if sum(sizes) > self._bytes_left:
            raise FileError(
                f"{name} unpacks to more than the limit of {self._settings.unpacked_megabytes:,} MB. "
                "Save its attachments as files, or " + operator_step("raise CITEBOX_UNPACKED_MEGABYTES.")
            )
        self._files_left -= len(sizes)
        self._bytes_left -= sum(sizes)


def _plain_name(name: str) -> str:
    """The name that a sender gave, without folders or control characters."""
    last = _UNPRINTABLE.sub("", re.split(r"[/\\]", name)[-1]).strip(". ")
    return last[-_LONGEST_NAME:] or "attachment"
