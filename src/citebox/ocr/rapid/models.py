"""The PP-OCR models that ship in RapidOCR's wheel, opened without importing RapidOCR."""

from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import onnxruntime
from cv2.typing import MatLike
from numpy.typing import NDArray

from citebox.errors import UnavailableError
from citebox.messages import operator_step
from citebox.ocr.rapid.graph import Graph
from citebox.ocr.rapid.lighten import streamline

DETECTOR = "PP-OCRv6_det_small.onnx"
RECOGNISER = "PP-OCRv6_rec_small.onnx"


def model_path(name: str) -> Path:
    """Where the installed RapidOCR keeps a model. Raises UnavailableError if it is missing."""
    path = Path(str(distribution("rapidocr").locate_file(f"rapidocr/models/{name}")))
    if not path.is_file():
        raise UnavailableError(
            f"The installed RapidOCR lacks its model {name}. " + operator_step("Install citebox again.")
        )
    return path


def open_graph(name: str) -> Graph:
    """Loads one of RapidOCR's models, streamlined."""
    graph = Graph(model_path(name))
    streamline(graph)
    return graph


class OnnxModel:
    """A graph that is ready to run on a grey image, on the CPU."""

    def __init__(self, graph: Graph, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        # Hardly two inputs are of one size, so a memory plan for each size would only pile up.
        options.enable_mem_pattern = False
        # On a busy machine, threads that spin while they wait for each other make a page many times slower.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(graph.pack(), options, providers=["CPUExecutionProvider"])

    def __call__(self, grey: MatLike) -> NDArray[np.float32]:
        plane = grey.astype(np.float32) / np.float32(127.5) - 1
        output: NDArray[np.float32] = self._session.run(None, {"x": plane[None, None]})[0][0]
        return output
