"""What the review service holds between requests: the database, and caches of files and page images."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from citebox.db import Database
from citebox.model.document import File

_MEGABYTE = 1 << 20
_Value = TypeVar("_Value")


class _LruCache(Generic[_Value]):
    """A thread-safe cache of the values last used, up to a number of bytes. The latest is kept whatever its size."""

    def __init__(self, capacity: int, size: Callable[[_Value], int]) -> None:
        self._capacity, self._size = capacity, size
        self._values: OrderedDict[Hashable, _Value] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], _Value]) -> _Value:
        """The cached value for `key`, or else the one that `make` returns."""
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
                return self._values[key]
        made = make()
        with self._lock:
            self._values[key] = made
            while len(self._values) > 1 and sum(map(self._size, self._values.values())) > self._capacity:
                self._values.popitem(last=False)
        return made

    def clear(self) -> None:
        with self._lock:
            self._values.clear()


class ReviewService:
    """A database, with caches of the files and page images last shown from it. One serves a whole server."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.files: _LruCache[File] = _LruCache(256 * _MEGABYTE, lambda file: len(file.data))
        self.images: _LruCache[bytes] = _LruCache(64 * _MEGABYTE, len)
