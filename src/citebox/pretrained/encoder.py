"""Runs one converted checkpoint."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import CompiledTokenizer, Tokenizer, Truncation

from citebox.config import load_settings
from citebox.errors import UnavailableError
from citebox.messages import operator_step
from citebox.pretrained import store
from citebox.pretrained.architecture import MOST_TOKENS, Architecture, network_inputs
from citebox.pretrained.checkpoints import CONFIG, TOKENIZER, Checkpoint
from citebox.system.cores import usable_cores

_SURROGATE = re.compile("[\ud800-\udfff]")


class Encoder:
    """A tokenizer and a network. Each is loaded when it is first needed."""

    def __init__(self, folder: Path, threads: int) -> None:
        self.folder, self._threads = folder, threads
        with self._loading():
            self.architecture = Architecture.model_validate_json((folder / CONFIG).read_bytes())

    def tokens(self, *texts: str) -> tuple[list[int], list[int]]:
        """The tokens of a text or a pair, cut to what the network takes, and the number of the text that each is of."""
        cut = Truncation(MOST_TOKENS)
        given = texts if len(texts) > 1 else texts[0]
        encoding = self.tokenizer.encode(given, encode_special_tokens=True, padding=None, truncation=cut)
        return encoding.ids, encoding.type_ids

    def run(self, tokens: list[int], segments: list[int]) -> NDArray[np.float32]:
        """A row of scores for each token, or from a classifier one row for all."""
        output: NDArray[np.float32] = self._session.run(None, network_inputs(self.architecture, tokens, segments))[0]
        return output

    @cached_property
    def tokenizer(self) -> CompiledTokenizer:
        with self._loading():
            return Tokenizer.from_file(self.folder / TOKENIZER).compile()

    @cached_property
    def _session(self) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self._threads
        options.log_severity_level = 3
        options.enable_mem_pattern = False  # hardly two inputs are of one length
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # OCR may be using the other cores
        with self._loading():
            return onnxruntime.InferenceSession(self.folder / store.NETWORK, options, ["CPUExecutionProvider"])

    @contextmanager
    def _loading(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # the errors of both libraries have no narrower base
            raise UnavailableError(
                f"The pretrained reader in {self.folder} cannot be loaded ({type(error).__name__}). "
                + operator_step("Run `citebox fetch`, which replaces a damaged one.")
            ) from None


@cache
def encoder(checkpoint: Checkpoint) -> Encoder:
    """The process's one encoder for this checkpoint."""
    settings = load_settings()
    threads = min(usable_cores(), settings.cores or usable_cores())
    return Encoder(settings.readers / store.folder_name(checkpoint), threads)


def on_one_line(text: str) -> str:
    """The text with single spaces for all white space, as the encoders were trained on it.

    A lone surrogate, which the tokenizer refuses, becomes U+FFFD.
    """
    return " ".join(_SURROGATE.sub("\ufffd", text).split())
