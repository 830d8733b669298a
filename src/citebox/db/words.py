"""A page's words as a few bytes each. A row or a JSON object per word would cost more than reading the page did.

The words become a table of numbers with one row per attribute; their text is already in the page's. The first byte says
how the table is written. Stored readings outlive this code, so a new layout needs a new first byte.
"""

import zlib
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import TypeVar

import numpy as np

from citebox.model.document import Word
from citebox.model.geometry import Box

_STEPS = b"i"
"""Each number as a 32-bit count of hundred-thousandths, less that of the word before."""
_FLOATS = b"f"
"""Each number as it is, for a page whose numbers do not all survive five decimals."""

# start, length, turn, has a box, x0, y0, x1, y1, confidence
_SCALES = np.array([1, 1, 1, 1, 1e5, 1e5, 1e5, 1e5, 1e5])[:, None]
_NO_BOX = Box(0, 0, 0, 0)

_Tuple = TypeVar("_Tuple", Word, Box)


def pack_words(words: Sequence[Word]) -> bytes:
    if not words:
        return b""
    texts, starts, boxes, confidences, turns = zip(*words, strict=True)
    table = np.empty((len(_SCALES), len(words)), "<f8")
    table[0], table[1], table[2], table[8] = starts, list(map(len, texts)), turns, confidences
    table[3] = [box is not None for box in boxes]
    edges = chain.from_iterable([box or _NO_BOX for box in boxes])
    table[4:8] = np.fromiter(edges, float, 4 * len(words)).reshape(-1, 4).T
    whole = np.rint(table * _SCALES)
    if np.abs(whole).max() < 2**30 and np.array_equal(whole / _SCALES, table):
        return _STEPS + _compress(np.diff(whole, prepend=0).astype("<i4"))
    return _FLOATS + _compress(table)


def unpack_words(packed: bytes, text: str) -> tuple[Word, ...]:
    if not packed:
        return ()
    if packed.startswith(_STEPS):
        table = _decompress(packed[1:], np.dtype("<i4")).cumsum(axis=1) / _SCALES
    else:
        table = _decompress(packed[1:], np.dtype("<f8"))
    starts, lengths, turns, boxed = table[:4].astype(int).tolist()
    *edges, confidences = table[4:].tolist()
    texts = [text[start : start + length] for start, length in zip(starts, lengths, strict=True)]
    boxes = [box if has_box else None for box, has_box in zip(_make(Box, *edges), boxed, strict=True)]
    return tuple(_make(Word, texts, starts, boxes, confidences, turns))


def _make(kind: type[_Tuple], *columns: Iterable[object]) -> Iterable[_Tuple]:
    """Named tuples made without a call to their constructor, which is Python code and would double the time."""
    return map(tuple.__new__, repeat(kind), zip(*columns, strict=True))  # type: ignore[arg-type]


def _compress(table: np.ndarray) -> bytes:
    """All first bytes, then all second bytes and so on, so that the high ones form long runs."""
    return zlib.compress(table.ravel().view(np.uint8).reshape(-1, table.itemsize).T.tobytes(), 1)


def _decompress(data: bytes, dtype: np.dtype) -> np.ndarray:
    planes = np.frombuffer(zlib.decompress(data), np.uint8).reshape(dtype.itemsize, -1)
    return np.frombuffer(planes.T.tobytes(), dtype).reshape(len(_SCALES), -1)
