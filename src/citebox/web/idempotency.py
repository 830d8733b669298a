"""The Idempotency-Key header, with which a decision can be sent again without being stored again."""

import json
from hashlib import sha256
from typing import Annotated

from fastapi import Header
from pydantic import BaseModel

from citebox.model.decision import RequestKey

Key = Annotated[
    str | None,
    Header(
        min_length=1,
        max_length=200,
        description="Any text that is new for each decision, such as a UUID. A retry with it stores nothing twice.",
    ),
]


def request_key(key: str | None, body: BaseModel) -> RequestKey | None:
    """The key with a digest of what the body means, which its spacing and the order of its keys do not change."""
    if key is None:
        return None
    meaning = json.dumps(body.model_dump(exclude_defaults=True), sort_keys=True)
    return RequestKey(key=key, digest=sha256(meaning.encode()).hexdigest())
