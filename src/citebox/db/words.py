"""A compact binary form of a page's words, at some twenty bytes each.

A row or a JSON object per word would cost more than reading the page did.

The words' text is already in the page's, so what is left is numbers, written column by column and compressed. The
first byte names the layout. Stored readings outlive this code, so a new layout needs a new first byte.
"""

import struct
import zlib
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from typing import TypeVar

from citebox.model.document import Word
from citebox.model.geometry import Box

_LAYOUT = b"\x01"
_NO_BOX = Box(0.0, 0.0, 0.0, 0.0)

_Tuple = TypeVar("_Tuple", Word, Box)


def pack_words(words: Sequence[Word]) -> bytes:
    """A page's words as compressed bytes, without their text."""
    texts, starts, boxes, confidences, turns = zip(*words, strict=True) if words else [()] * len(Word._fields)
    boxed = [box is not None for box in boxes]
    edges = chain.from_iterable([box or _NO_BOX for box in boxes])
    data = struct.pack(_format(len(words)), *starts, *map(len, texts), *turns, *boxed, *confidences, *edges)
    return _LAYOUT + zlib.compress(data, 1)


def unpack_words(packed: bytes, text: str) -> tuple[Word, ...]:
    """The words that `pack_words` packed, with their text taken from the page's."""
    data = zlib.decompress(packed.removeprefix(_LAYOUT))
    count = len(data) // struct.calcsize(_format(1))
    numbers = struct.unpack(_format(count), data)
    starts, lengths, turns, boxed, confidences = (numbers[column * count : (column + 1) * count] for column in range(5))
    texts = [text[start : start + length] for start, length in zip(starts, lengths, strict=True)]
    edges = (numbers[5 * count + edge :: 4] for edge in range(4))
    boxes = [box if has_box else None for box, has_box in zip(_make(Box, *edges), boxed, strict=True)]
    return tuple(_make(Word, texts, starts, boxes, confidences, turns))


def _format(count: int) -> str:
    """The `struct` format: all starts, then lengths, turns, whether each word has a box, confidences, and boxes."""
    return f"<{count}I{count}I{count}B{count}?{count}d{4 * count}d"


def _make(kind: type[_Tuple], *columns: Iterable[object]) -> Iterable[_Tuple]:
    """Named tuples made without a call to their constructor, which is Python code and much the slower."""
    return map(tuple.__new__, repeat(kind), zip(*columns, strict=True))
