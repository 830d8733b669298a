"""Addresses within the app, and the names of downloads."""

import re
from pathlib import Path
from urllib.parse import quote

from citebox.system.paths import case_folder


def case_url(case_id: int) -> str:
    return f"/cases/{case_id}"


def document_url(case_id: int, document: str) -> str:
    return f"{case_url(case_id)}/documents/{document}"


def page_image_url(case_id: int, document: str, number: int, turn: int) -> str:
    return f"{document_url(case_id, document)}/pages/{number}/image" + (f"?turn={turn}" if turn else "")


def local_path(wanted: str) -> str:
    """`wanted` if it can only lead to a page of this app, and otherwise the case list."""
    return wanted if re.fullmatch(r"/(?!/)[\w/.~%?=&:+-]*", wanted, re.ASCII) else "/"


def attachment(case: str, suffix: str) -> dict[str, str]:
    """The header that downloads a file named after a case."""
    return named_attachment(f"{case_folder(Path(), case).name}.{suffix}")


def named_attachment(name: str) -> dict[str, str]:
    """The header that downloads a file under `name`, with an ASCII name for older clients."""
    plain = re.sub(r"[^\w. -]", "_", name, flags=re.ASCII)
    return {"Content-Disposition": f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name, safe='')}"}
