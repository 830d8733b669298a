"""Decodes the bytes of a text file."""

import re

import chardet

# Left to choose among all that it knows, chardet takes short Western notes for rare DOS and ISO code pages.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("mac-roman", "koi8-r", "cp932", "gb18030", "cp949", "big5hkscs"),
)
_LONE_CR = re.compile(r"\r(?!\r?\n)")  # Excel for the Mac ends lines so


def is_text(data: bytes) -> bool:
    """Whether `data` is text in some encoding, and not a binary file."""
    return _encoding(data) is not None


def decode_text(data: bytes) -> str:
    """The text of `data`, with a space for a NUL, a newline for a lone CR, and U+FFFD for what cannot be decoded.

    Bytes that are not text are read as UTF-8, so that a parser can say where they go wrong.
    """
    text = data.decode(_encoding(data) or "utf-8", "replace")
    return _LONE_CR.sub("\n", text.rstrip("\0").replace("\0", " "))


def _encoding(data: bytes) -> str | None:
    # All of it is examined: a long file may hold its only accent on its last line.
    return chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False)["encoding"]
