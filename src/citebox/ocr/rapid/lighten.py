"""A lighter copy of the recogniser, made in memory, that reads a line in under half the time.

It takes lines 32 pixels tall in place of 48, and does its large matrix products in 8-bit integers. It is wrong a little
more often, and nearly always shows that by a low probability, so the model as shipped has the last word on any doubt.
"""

from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

LIGHT_HEIGHT = 32
LARGE = 192 * 384
"""Weights in a layer. Below this, turning the input into integers costs more than it saves."""
LEVELS = 63
"""Seven bits, not eight: on processors without VNNI, the sum of two full-range products overflows."""


def lighten(path: Path) -> bytes:
    model = onnx.load(path)
    graph = model.graph
    del graph.value_info[:]  # shapes worked out for the old height
    graph.input[0].type.tensor_type.shape.dim[2].dim_value = LIGHT_HEIGHT
    tensors = {tensor.name: tensor for tensor in graph.initializer}
    nodes = []
    for node in graph.node:
        if node.op_type == "AveragePool":  # pools all the rows that are left, a sixteenth of the height, into one
            for attribute in node.attribute:
                if attribute.name in ("kernel_shape", "strides"):
                    attribute.ints[0] = LIGHT_HEIGHT // 16
        tensor = tensors.get(node.input[1]) if node.op_type in ("Conv", "MatMul") else None
        if tensor is None or np.prod(tensor.dims[:2]) < LARGE or np.prod(tensor.dims[2:]) != 1:
            nodes.append(node)
            continue
        weights = numpy_helper.to_array(tensor)
        nodes += _in_integers(graph, node, weights[:, :, 0, 0].T if node.op_type == "Conv" else weights)
    used = {name for node in nodes for name in node.input}
    kept = [tensor for tensor in graph.initializer if tensor.name in used]
    light = helper.make_graph(nodes, graph.name, graph.input, graph.output, kept)
    opsets = [*model.opset_import, helper.make_opsetid("com.microsoft", 1)]
    data: bytes = helper.make_model(light, opset_imports=opsets, ir_version=model.ir_version).SerializeToString()
    return data


def _in_integers(graph: onnx.GraphProto, node: onnx.NodeProto, weights: NDArray[np.float32]) -> list[onnx.NodeProto]:
    """Nodes that stand in for a matrix product, or for a 1 x 1 convolution, which is one with the channels put last."""
    source, result = node.input[0], node.output[0]
    scales = np.maximum(np.abs(weights).max(axis=0) / LEVELS, np.float32(1e-12))
    constants = [f"{result}.weights", f"{result}.scales"]
    graph.initializer.append(numpy_helper.from_array(np.round(weights / scales).astype(np.int8), constants[0]))
    graph.initializer.append(numpy_helper.from_array(scales, constants[1]))
    if node.op_type == "MatMul":
        return [helper.make_node("DynamicQuantizeMatMul", [source, *constants], [result], domain="com.microsoft")]
    before, after = f"{result}.before", f"{result}.after"
    return [
        helper.make_node("Transpose", [source], [before], perm=[0, 2, 3, 1]),
        helper.make_node("DynamicQuantizeMatMul", [before, *constants], [after], domain="com.microsoft"),
        helper.make_node("Transpose", [after], [result], perm=[0, 3, 1, 2]),
    ]
