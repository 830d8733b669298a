"""Finds or downloads one checkpoint, checks it and converts it.

This runs in a child process, so that its memory is given back and Hugging Face's settings stay as the caller has them.
"""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from citebox.errors import UnavailableError
from citebox.pretrained import store
from citebox.pretrained.checkpoints import CONFIG, FILES, TOKENIZER, WEIGHTS, Checkpoint

_ELSEWHERE = "Run `citebox fetch` when it can be reached, or `citebox fetch --from FOLDER` with a copy of the readers."


def convert(checkpoint: Checkpoint, scratch: Path, readers: Path, source: Path | None) -> Path | OSError:
    """Writes the converted checkpoint in `scratch`, and returns its folder, or the error that the disk gave.

    It comes from `source` alone if that is given, and else from `readers`, Hugging Face's cache or the Hub.
    """
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # read when `huggingface_hub` is imported
    converted = scratch / "converted"
    try:
        converted.mkdir()
        if source and store.has(source, checkpoint):
            found, copied = source / store.folder_name(checkpoint), [*store.FILES]
        else:
            found = _in_source(checkpoint, source) if source else _anywhere(checkpoint, readers, scratch / "download")
            copied = [CONFIG, TOKENIZER]
            _write_network(found, converted / store.NETWORK)
        for name in copied:
            shutil.copyfile(found / name, converted / name)
        for name in store.FILES:  # or a power cut could leave empty files under the final name
            with (converted / name).open("rb") as file:
                os.fsync(file)
    except OSError as error:
        return error
    return converted


def _write_network(found: Path, network: Path) -> None:
    from citebox.pretrained.architecture import Architecture
    from citebox.pretrained.transformer import to_onnx

    architecture = Architecture.model_validate_json((found / CONFIG).read_bytes())
    network.write_bytes(to_onnx(architecture, found / WEIGHTS).SerializeToString())


def _in_source(checkpoint: Checkpoint, source: Path) -> Path:
    if found := next(_copies(checkpoint, source), None):
        return found
    raise UnavailableError(
        f"{source} has no sound copy of {checkpoint.repository} at revision {checkpoint.revision}. "
        f"Put its {', '.join(FILES)} in {source / checkpoint.name}, or name a folder that `citebox fetch` filled."
    )


def _anywhere(checkpoint: Checkpoint, readers: Path, downloads: Path) -> Path:
    from huggingface_hub import constants

    if found := next(_copies(checkpoint, readers, Path(constants.HF_HUB_CACHE)), None):
        return found
    if constants.HF_HUB_OFFLINE:
        raise UnavailableError(f"HF_HUB_OFFLINE keeps Hugging Face out of reach. {_ELSEWHERE}")
    _download(checkpoint, downloads)
    if not _is_sound(checkpoint, downloads):
        raise UnavailableError(
            f"The download of {checkpoint.repository} was damaged or altered, and is not used. "
            "Run `citebox fetch` again, and check any proxy or mirror."
        )
    return downloads


def _copies(checkpoint: Checkpoint, *folders: Path) -> Iterator[Path]:
    """The checkpoint in these folders: under its name, under its publisher's too, or as Hugging Face caches it."""
    cached = f"models--{checkpoint.repository.replace('/', '--')}/snapshots/{checkpoint.revision}"
    places = (folder / name for folder in folders for name in (checkpoint.name, checkpoint.repository, cached))
    return (place for place in places if _is_sound(checkpoint, place))


def _is_sound(checkpoint: Checkpoint, folder: Path) -> bool:
    found = hashlib.sha256()
    with suppress(OSError):
        for name in FILES:
            with (folder / name).open("rb") as file:
                hashlib.file_digest(file, lambda: found)
    return found.hexdigest() == checkpoint.sha256


def _download(checkpoint: Checkpoint, folder: Path) -> None:
    import httpx2
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
    from huggingface_hub.errors import HfHubHTTPError

    repository, revision = checkpoint.repository, checkpoint.revision
    token = os.environ.get("HF_TOKEN") or False  # a mirror may want one, but a stored login would only name the user
    try:
        # This request is not repeated, as a download is for half a minute, so a machine without a network fails fast.
        get_hf_file_metadata(hf_hub_url(repository, CONFIG, revision=revision), token=token)
        for name in FILES:
            hf_hub_download(repository, name, revision=revision, local_dir=folder, token=token, force_download=True)
    except HfHubHTTPError as error:
        status = error.response.status_code
        raise UnavailableError(f"Hugging Face answered {status} for {repository}. {_ELSEWHERE}") from None
    except (httpx2.HTTPError, OSError, RuntimeError, ValueError) as error:
        if isinstance(error, OSError) and error.errno:
            raise
        raise UnavailableError(f"Hugging Face could not be reached ({type(error).__name__}). {_ELSEWHERE}") from None
