"""A model's graph, opened so that its layers can be rewritten in memory."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

EXTENSIONS = "com.microsoft"


class Graph:
    """An ONNX model's nodes, in running order, and its weights."""

    def __init__(self, path: Path) -> None:
        self._model = onnx.load(path)
        self.weights = {tensor.name: numpy_helper.to_array(tensor) for tensor in self._model.graph.initializer}
        self.metadata = {entry.key: entry.value for entry in self._model.metadata_props}
        self.output = self._model.graph.output[0].name
        self.nodes: list[onnx.NodeProto] = []
        same: dict[str, str] = {}
        for node in self._model.graph.node:
            node.input[:] = [same.get(name, name) for name in node.input]
            if node.op_type == "Identity":
                same[node.output[0]] = node.input[0]
            else:
                self.nodes.append(node)

    def runs(self, *kinds: str) -> Iterator[list[onnx.NodeProto]]:
        """Each run of neighbouring nodes of these kinds, in which every node feeds the next."""
        nodes = list(self.nodes)
        for start, first in enumerate(nodes):
            run = nodes[start : start + len(kinds)] if first.op_type == kinds[0] else []
            if tuple(node.op_type for node in run) == kinds and all(
                run[at].output[0] in run[at + 1].input for at in range(len(run) - 1)
            ):
                yield run

    def replace(self, old: Sequence[onnx.NodeProto], new: Sequence[onnx.NodeProto]) -> None:
        """Puts the nodes `new` in the place of the run `old`."""
        at = next(at for at, node in enumerate(self.nodes) if node is old[0])
        self.nodes[at : at + len(old)] = new

    def constant(self, values: NDArray[Any]) -> str:
        """Adds `values` to the weights, and returns their name."""
        name = f"constant.{len(self.weights)}"
        self.weights[name] = values
        return name

    def pack(self) -> bytes:
        """The model as ONNX bytes, without whatever the output does not need."""
        needed, nodes = {self.output}, []
        for node in reversed(self.nodes):
            if needed.intersection(node.output):
                needed.update(node.input)
                nodes.append(node)
        graph = helper.make_graph(
            nodes[::-1],
            "citebox",
            [helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, [1, 1, "height", "width"])],
            [helper.make_tensor_value_info(self.output, onnx.TensorProto.FLOAT, None)],
            [
                numpy_helper.from_array(np.asarray(values, order="C"), name)
                for name, values in self.weights.items()
                if name in needed
            ],
        )
        opsets = [*self._model.opset_import, helper.make_opsetid(EXTENSIONS, 1)]
        data: bytes = helper.make_model(
            graph, opset_imports=opsets, ir_version=self._model.ir_version
        ).SerializeToString()
        return data
