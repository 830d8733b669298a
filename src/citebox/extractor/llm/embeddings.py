"""Parses a server's embeddings. A reply that is wrong in any part is not used at all."""

from pydantic import BaseModel, FiniteFloat, ValidationError

from citebox.extractor.llm.request import RequestError


class _Embedding(BaseModel):
    index: int = 0  # some servers leave it out, or only where it is 0
    embedding: list[FiniteFloat]


class _EmbeddingUsage(BaseModel):
    prompt_tokens: int | None = None


class _Embeddings(BaseModel):
    data: list[_Embedding]
    usage: _EmbeddingUsage | None = None


def read_embeddings(text: str, count: int) -> tuple[list[list[float]], int]:
    """The vectors in the order of the `count` texts that were sent, and the tokens that they cost."""
    try:
        reply = _Embeddings.model_validate_json(text)
    except ValidationError:
        raise RequestError("the server's reply holds no embeddings") from None
    listed = sorted(reply.data, key=lambda one: one.index)
    if [one.index for one in listed] not in ([*range(count)], [0] * count):
        raise RequestError("the server did not send one embedding for each text")
    vectors = [one.embedding for one in listed]
    if len(set(map(len, vectors))) > 1 or not all(map(any, vectors)):
        raise RequestError("the server's embeddings are empty, or of different lengths")
    return vectors, (reply.usage and reply.usage.prompt_tokens) or 0
