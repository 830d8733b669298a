"""Names for cases that people recognise: those of uploaded files, and those that they type."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from citebox.system.paths import MAX_CASE_NAME, CaseFiles, LoadedFile

_EXTENSION = re.compile(r"(?<=.)\.[A-Za-z][A-Za-z0-9]{1,4}$")
_ROOM_FOR_NUMBER = 10


def tidy_name(text: str) -> str:
    """The text on one line, with single spaces and composed accents, and without characters that do not show."""
    shown = (letter for letter in unicodedata.normalize("NFC", text) if letter.isprintable() or letter.isspace())
    return " ".join("".join(shown).split())


def uploaded_case(files: Sequence[LoadedFile]) -> CaseFiles:
    """One case of all the files, called after the first file or, if that came in a folder, after the folder."""
    first, *within = _parts(files[0].name)
    return _titled(files, first if within else _EXTENSION.sub("", first))


def uploaded_cases(files: Sequence[LoadedFile]) -> list[CaseFiles]:
    """A case for each file, called after it. Files of one name also get the folder or extension that sets them apart.

    Where nothing does, as for two files called `scan.pdf`, the later case gets a number when it is saved.
    """
    choices = [_titles(_parts(file.name)) for file in files]
    counts = Counter(title for titles in choices for title in {one.casefold() for one in titles})
    chosen = (next((one for one in titles if counts[one.casefold()] == 1), titles[0]) for titles in choices)
    return [
        _titled([file], title)._replace(stem=titles[0])
        for file, title, titles in zip(files, chosen, choices, strict=True)
    ]


def _parts(path: str) -> list[str]:
    """A sent name's folders and file."""
    return [part for part in map(tidy_name, re.split(r"[/\\]", path)) if part.strip(".")] or ["case"]


def _titles(parts: Sequence[str]) -> list[str]:
    """What a file's case may be called, the briefest first."""
    *folders, file = parts
    ends = _EXTENSION.sub("", file).strip(), file
    return ["/".join([*folders[start:], end]) for start in range(len(folders), -1, -1) for end in ends]


def _titled(files: Sequence[LoadedFile], title: str) -> CaseFiles:
    return CaseFiles(tuple(files), title, title=title[: MAX_CASE_NAME - _ROOM_FOR_NUMBER].strip())
