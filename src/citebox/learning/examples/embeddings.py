"""Measures how alike passages are by the endpoint's embeddings. Each example's vector is made once, and kept."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from citebox import db
from citebox.db.examples import VectorKey, forget_vectors, load_vectors, save_vectors
from citebox.extractor.llm.client import Session, together
from citebox.extractor.llm.request import RequestError
from citebox.extractor.llm.tokens import reach

Vector = NDArray[np.float32]
T = TypeVar("T")

_BATCH = 32
_MOST_TOKENS = 400
"""Many embedding models take no more than 512."""


class Vectors:
    """Makes and caches the vectors of one embedding model. A kept one of another length is made anew."""

    def __init__(self, database: db.Database, model: str, origin: str, fresh: bool) -> None:
        self.model, self._database, self._fresh = model, database, fresh
        self._maker = f"{model} at {origin}"
        self._held: dict[VectorKey, Vector] = {}

    async def embed(self, session: Session, texts: Sequence[str]) -> dict[str, Vector]:
        """Returns the unit vector of each text, without keeping it. Raises RequestError."""
        distinct = list(dict.fromkeys(texts))
        batches = await together(self._batch(session, batch) for batch in _batched(distinct))
        vectors = {text: vector for batch in batches for text, vector in batch.items()}
        _check_lengths(list(vectors.values()))
        return vectors

    async def likeness(
        self, session: Session, sought: Sequence[Vector], passages: Mapping[VectorKey, str]
    ) -> dict[VectorKey, float]:
        """Returns, for each of `passages`, the cosine with the nearest of `sought`. Raises RequestError."""
        if self._fresh:  # all of them, since the model may have changed and a later run would use those left over
            forget_vectors(self._database, self._maker)
            self._fresh = False
        if unknown := [key for key in passages if key not in self._held]:
            kept = load_vectors(self._database, self._maker, unknown)
            self._held |= {key: np.frombuffer(data, "<f4") for key, data in kept.items()}
        missing = [key for key in passages if len(self._held.get(key, ())) != len(sought[0])]
        for keys in _batched(missing):  # each batch is kept as it comes, so that a failure loses none before it
            made = await self._batch(session, list(dict.fromkeys(passages[key] for key in keys)))
            _check_lengths([sought[0], *made.values()])
            new = {key: made[passages[key]] for key in keys}
            save_vectors(self._database, self._maker, [(key, one.astype("<f4").tobytes()) for key, one in new.items()])
            self._held |= new
        cosines = np.stack([self._held[key] for key in passages]) @ np.stack(sought).T
        return dict(zip(passages, cosines.max(axis=1).tolist(), strict=True))

    async def _batch(self, session: Session, texts: Sequence[str]) -> dict[str, Vector]:
        sent = [text[: reach(text, 0, len(text), _MOST_TOKENS)].encode(errors="replace").decode() for text in texts]
        vectors = np.array(await session.embed(self.model, sent))
        vectors /= np.abs(vectors).max(axis=1, keepdims=True)  # or the squares of a server's odd scale could overflow
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return dict(zip(texts, vectors.astype(np.float32), strict=True))


def _batched(items: Sequence[T]) -> list[Sequence[T]]:
    return [items[start : start + _BATCH] for start in range(0, len(items), _BATCH)]


def _check_lengths(vectors: Sequence[Vector]) -> None:
    if len(set(map(len, vectors))) > 1:
        raise RequestError("the server's embeddings changed their length between two requests")
