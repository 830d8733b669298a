"""Turns a BERT, RoBERTa or DeBERTa checkpoint into an ONNX model, so that it runs without PyTorch.

The model takes one sequence at a time. Nothing is padded, so a text scores the same whatever else is asked.
"""

from pathlib import Path

import numpy as np
import onnx
from safetensors import safe_open

from citebox.pretrained.architecture import Architecture
from citebox.pretrained.onnx_graph import GraphWriter, Weights

_PREFIXES = {"bert": "bert.", "roberta": "roberta.", "deberta-v2": "deberta."}


def to_onnx(architecture: Architecture, checkpoint: Path) -> onnx.ModelProto:
    """The network of a `.safetensors` file. It takes what `network_inputs` gives."""
    return _Network(architecture, checkpoint).model()


class _Network:
    def __init__(self, architecture: Architecture, checkpoint: Path) -> None:
        self.shape, self.graph = architecture, GraphWriter()
        self.is_relative = architecture.model_type == "deberta-v2"
        self.head_size = architecture.hidden_size // architecture.num_attention_heads
        self._file = safe_open(checkpoint, "np")
        prefix, stored = _PREFIXES[architecture.model_type], self._file.keys()  # type: ignore[no-untyped-call]
        self._names = {name.removeprefix(prefix): name for name in stored}

    def model(self) -> onnx.ModelProto:
        graph = self.graph
        hidden = graph.rows(self._tensor("embeddings.word_embeddings.weight"), "tokens")
        inputs = {"tokens": ["length"]}
        if self.is_relative:
            inputs |= {"buckets": ["buckets"], "distances": ["length", "length"]}
        else:
            for name, table in (("positions", "position"), ("segments", "token_type")):
                rows = graph.constant(self._tensor(f"embeddings.{table}_embeddings.weight"))
                hidden, inputs[name] = graph.node("Add", hidden, graph.node("Gather", rows, name)), ["length"]
        hidden = self._normalised(hidden, "embeddings.LayerNorm")
        for number in range(self.shape.num_hidden_layers):
            is_last = number == self.shape.num_hidden_layers - 1
            hidden = self._layer(hidden, f"encoder.layer.{number}.", first_only=is_last and self.shape.classifies)
        return graph.model(inputs, self._head(hidden))

    def _layer(self, hidden: str, layer: str, *, first_only: bool) -> str:
        graph, attended = self.graph, self._attention(hidden, f"{layer}attention.self.")
        if first_only:  # a classifier reads only the first token
            hidden, attended = (graph.node("Gather", each, graph.constant([0])) for each in (hidden, attended))
        hidden = graph.node("Add", hidden, self._linear(attended, f"{layer}attention.output.dense"))
        hidden = self._normalised(hidden, f"{layer}attention.output.LayerNorm")
        wide = graph.node("Gelu", self._linear(hidden, f"{layer}intermediate.dense"))
        hidden = graph.node("Add", hidden, self._linear(wide, f"{layer}output.dense"))
        return self._normalised(hidden, f"{layer}output.LayerNorm")

    def _attention(self, hidden: str, block: str) -> str:
        graph, suffix = self.graph, "_proj" if self.is_relative else ""
        by_head = graph.constant([0, self.shape.num_attention_heads, self.head_size])
        query, key, value = (
            graph.node("Transpose", graph.node("Reshape", self._linear(hidden, name), by_head), perm=[1, 0, 2])
            for name in (f"{block}query{suffix}", f"{block}key{suffix}", f"{block}value{suffix}")
        )
        scores = graph.node("MatMul", query, self._transposed(key))
        if self.is_relative:
            distances = graph.node("Expand", "distances", graph.node("Shape", scores))
            of_query = self._by_distance(query, f"{block}key_proj", distances)
            of_key = self._transposed(self._by_distance(key, f"{block}query_proj", self._transposed(distances)))
            scores = graph.node("Sum", scores, of_query, of_key)
        scale = np.array((self.head_size * (3 if self.is_relative else 1)) ** -0.5, np.float32)
        shares = graph.node("Softmax", graph.node("Mul", scores, graph.constant(scale)))
        mixed = graph.node("Transpose", graph.node("MatMul", shares, value), perm=[1, 0, 2])
        return graph.node("Reshape", mixed, graph.constant([0, -1]))

    def _by_distance(self, vectors: str, projection: str, distances: str) -> str:
        """How well each token's vector suits its distance from each other token."""
        table = self._tensor("encoder.rel_embeddings.weight")
        table = (table - table.mean(-1, keepdims=True)) / np.sqrt(
            table.var(-1, keepdims=True) + self.shape.layer_norm_eps
        )
        table = table * self._tensor("encoder.LayerNorm.weight") + self._tensor("encoder.LayerNorm.bias")
        table = table @ self._tensor(f"{projection}.weight").T + self._tensor(f"{projection}.bias")
        graph, by_head = self.graph, table.reshape(len(table), -1, self.head_size).transpose(1, 0, 2)
        used = graph.node("Gather", graph.constant(by_head.astype(np.float32)), "buckets", axis=1)
        return graph.node("GatherElements", graph.node("MatMul", vectors, self._transposed(used)), distances, axis=2)

    def _head(self, hidden: str) -> str:
        if not self.shape.classifies:
            return self._linear(hidden, "qa_outputs") if "qa_outputs.weight" in self._names else hidden
        pooled = self.graph.node("Gelu" if self.is_relative else "Tanh", self._linear(hidden, "pooler.dense"))
        return self._linear(pooled, "classifier")

    def _transposed(self, matrices: str) -> str:
        return self.graph.node("Transpose", matrices, perm=[0, 2, 1])

    def _linear(self, vectors: str, name: str) -> str:
        return self.graph.linear(vectors, self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias"))

    def _normalised(self, vectors: str, name: str) -> str:
        scale, bias = (self.graph.constant(self._tensor(f"{name}.{part}")) for part in ("weight", "bias"))
        return self.graph.node("LayerNormalization", vectors, scale, bias, epsilon=self.shape.layer_norm_eps)

    def _tensor(self, name: str) -> Weights:
        return np.asarray(self._file.get_tensor(self._names[name]), np.float32)  # type: ignore[no-untyped-call]
