"""Packs a page's tables and marks for the database, as compressed JSON.

Each cell and mark is a list of its fields. Stored readings outlive this code, so a new field goes last, with a default.
"""

import json
import zlib

from citebox.model.base import Frozen
from citebox.model.document import Page
from citebox.model.page_structure import PageMark, PageTable, SheetCell


class _Structure(Frozen):
    tables: tuple[PageTable, ...] = ()
    marks: tuple[PageMark, ...] = ()
    sheet_cells: tuple[SheetCell, ...] = ()


STRUCTURE_KEYS = tuple(_Structure.model_fields)
"""The attributes of a page that are stored in its column `structure`."""


def pack_structure(page: Page) -> bytes | None:
    """None for a page that has only words."""
    held = {key: value for key in STRUCTURE_KEYS if (value := getattr(page, key))}
    return zlib.compress(json.dumps(held, separators=(",", ":")).encode(), 1) if held else None


def unpack_structure(packed: bytes | None) -> dict[str, object]:
    """The attributes that `pack_structure` took from a page."""
    return dict(_Structure.model_validate(json.loads(zlib.decompress(packed)))) if packed else {}
