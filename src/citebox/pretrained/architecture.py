"""The shape of an encoder's network, and the inputs that it takes. Running one needs no more than this."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

MOST_TOKENS = 512


class Architecture(BaseModel):
    """The part of a checkpoint's `config.json` that shapes its network."""

    model_type: Literal["bert", "roberta", "deberta-v2"]
    architectures: list[str]
    hidden_size: int
    num_attention_heads: int
    num_hidden_layers: int
    layer_norm_eps: float
    position_buckets: int = 0
    """Of DeBERTa, which knows how far apart two tokens are and not where each is."""
    id2label: dict[int, str] = {}

    @property
    def classifies(self) -> bool:
        """Whether it gives scores for the whole sequence, and not for each token."""
        return self.architectures[0].endswith("ForSequenceClassification")


def network_inputs(architecture: Architecture, tokens: list[int], segments: list[int]) -> dict[str, NDArray[np.int64]]:
    """The inputs for one sequence. `segments` has 0 for each token of the first text, and 1 for the second's."""
    inputs, places = {"tokens": np.array(tokens, np.int64)}, np.arange(len(tokens), dtype=np.int64)
    if architecture.model_type == "bert":
        return inputs | {"positions": places, "segments": np.array(segments, np.int64)}
    if architecture.model_type == "roberta":
        return inputs | {"positions": places + 2, "segments": np.zeros_like(places)}
    # Near distances have a bucket each, and far ones share theirs on a logarithmic scale.
    near = architecture.position_buckets // 2
    far = np.ceil(np.log(np.maximum(places, near) / near) / np.log((MOST_TOKENS - 1) / near) * (near - 1)) + near
    bucket = np.where(places <= near, places, far).astype(np.int64)
    apart, widest = places[:, None] - places, int(bucket[-1])
    used = np.arange(-widest, widest + 1, dtype=np.int64) + architecture.position_buckets
    return inputs | {"buckets": used, "distances": np.sign(apart) * bucket[np.abs(apart)] + widest}
