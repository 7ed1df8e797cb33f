"""Gets the default models from their makers. A file appears whole and checked, or not at all."""

import hashlib
import os
from http.client import HTTPException
from pathlib import Path
from typing import NoReturn
from urllib.error import URLError
from urllib.request import urlopen

from tqdm import tqdm

from haarrier.detection import defaults
from haarrier.detection.defaults import DefaultModel, RemoteFile
from haarrier.detection.network import Network
from haarrier.detection.openvino import to_onnx
from haarrier.detection.reid import Reidentifier
from haarrier.detection.session import load
from haarrier.detection.store import ModelError

SILENCE_S = 20.0  # from the server, before it is given up
CHUNK_BYTES = 1 << 16


def fault(model: DefaultModel, path: Path) -> str:
    """Why that copy does not run; empty if it does. It need not be the maker's to the byte."""
    loaders = {defaults.DETECTOR.name: Network, defaults.REIDENTIFIER.name: Reidentifier}
    try:
        loaders.get(model.name, load)(path)  # each half of the matcher is a bare graph
    except ModelError as error:
        return str(error)
    return ""


def get(model: DefaultModel, folder: Path, *, shared: bool = False) -> bool:
    """Puts a copy that runs in `folder`, from this computer if it can. False if one was there.

    A `shared` folder is for every user to read, and is filled from HAARRIER_MODELS alone if set.
    """
    target, named = folder / model.file, defaults.named_folder()
    if target.exists():
        if not (why := fault(model, target)):
            return False
        if folder == named:
            raise ModelError(f"{why} The file is your own, so delete it first.")
    if (local := model.path()) and not (why := fault(model, local)):
        content = local.read_bytes()
    elif shared and named:
        raise ModelError(why if local else f"There is no {model.file} in {named}.")
    else:
        content = _downloaded(model)
    mask = os.umask(0o022) if shared else None
    try:
        _store(target, content)
    finally:
        if mask is not None:
            os.umask(mask)
    return True


def _downloaded(model: DefaultModel) -> bytes:
    with tqdm(
        desc=model.name, total=model.size_bytes, unit="B", unit_scale=True, disable=None
    ) as progress:
        parts = [_checked(remote, progress) for remote in model.remotes]
    return to_onnx(*parts) if model.remotes[0].url.endswith(".xml") else parts[0]


def _checked(remote: RemoteFile, progress: "tqdm[NoReturn]") -> bytes:
    content = bytearray()
    try:
        with urlopen(remote.url, timeout=SILENCE_S) as response:
            while len(content) <= remote.size_bytes and (chunk := response.read(CHUNK_BYTES)):
                content += chunk
                progress.update(len(chunk))
            is_cut = bool(response.length) and len(content) < remote.size_bytes
    except (OSError, HTTPException) as error:
        cause = error.reason if type(error) is URLError else error
        raise ModelError(
            f"Cannot download {remote.url} ({cause}). Check the network, and try again."
        ) from error
    if is_cut:
        raise ModelError(
            f"{remote.url} was cut off at {len(content)} of {remote.size_bytes} bytes. Try again."
        )
    if hashlib.sha256(content).hexdigest() != remote.sha256:
        raise ModelError(
            f"{remote.url} is not the file that was pinned: its SHA-256 differs. A login page or "
            "a proxy may be in the way, so try another network."
        )
    return bytes(content)


def _store(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ModelError(f"Cannot write {path}: {error.strerror}.") from error
