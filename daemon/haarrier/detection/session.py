"""Runs one ONNX model in onnxruntime, or on a GPU where OpenCV has one."""

import os
import runpy
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from haarrier.detection.decoders import Floats, Outputs, Size
from haarrier.detection.gpu import GpuRunner
from haarrier.detection.store import ModelError

if TYPE_CHECKING:
    import onnx

# onnxruntime's wheels report to Microsoft, unless this is set as it is imported (its Privacy.md).
_TELEMETRY_OFF = "ORT_DISABLE_TELEMETRY"
if _is_ours := _TELEMETRY_OFF not in os.environ:
    os.environ[_TELEMETRY_OFF] = "1"
try:
    import onnxruntime
finally:
    if _is_ours:
        del os.environ[_TELEMETRY_OFF]

# Only the file format's schema is needed. The whole package takes 11 MB, and long to import.
_ONNX = find_spec("onnx")
assert _ONNX and _ONNX.origin
_SCHEMA = runpy.run_path(str(Path(_ONNX.origin).with_name("onnx_ml_pb2.py")))

FATAL = 4  # onnxruntime's log level: its errors come as exceptions too


class Session:
    """A model that takes one picture, loaded so that it may be tried at any width and height."""

    def __init__(self, path: Path, *, threads: int = 1, cuda: bool = False) -> None:
        self._path = path
        with _running(path):
            model = _SCHEMA["ModelProto"].FromString(content := path.read_bytes())
            self._input, self.declared_size = _free_sizes(model.graph)
        self._session = load(path, model.SerializeToString(), threads)
        self.metadata = {entry.key: entry.value for entry in model.metadata_props}
        is_half = self._session.get_inputs()[0].type == "tensor(float16)"
        self._type = np.float16 if is_half else np.float32
        self._outputs = [output.name for output in self._session.get_outputs()]
        self._gpu = GpuRunner(content, self.run_on_cpu) if cuda else None

    @property
    def note(self) -> str:
        """Whether the GPU is in use, if it was asked for."""
        return self._gpu.note if self._gpu else ""

    def run(self, blob: Floats) -> Outputs:
        """`blob` is 1 x 3 x height x width, of float32."""
        return self._gpu.run(blob) if self._gpu else self.run_on_cpu(blob)

    def run_on_cpu(self, blob: Floats, *, shrink: bool = False) -> Outputs:
        """`shrink` then frees the working memory that is kept for the largest input so far."""
        options = onnxruntime.RunOptions()
        if shrink:
            options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        feed = {self._input: blob.astype(self._type, copy=False)}
        with _running(self._path):
            values = self._session.run(None, feed, options)
        return dict(zip(self._outputs, map(np.asarray, values), strict=True))


def load(path: Path, content: bytes = b"", threads: int = 1) -> onnxruntime.InferenceSession:
    """The model as it is in the file, or as `content` if that has been altered."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_mem_pattern = False  # it would keep a block of memory for each size of input
    # In the arena, the weights would keep its blocks from being given back.
    options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
    options.log_severity_level = FATAL
    with _running(path):
        return onnxruntime.InferenceSession(content or path, options, ["CPUExecutionProvider"])


@contextmanager
def _running(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # protobuf's and onnxruntime's have no common root
        cause = " ".join(str(error).split())[:200]
        raise ModelError(
            f"{path}: cannot run it as an ONNX model ({cause}). Get or export it again."
        ) from error


def _free_sizes(graph: "onnx.GraphProto") -> tuple[str, Size | None]:
    """Makes the width and height symbolic. Returns the input's name, and the size that it had."""
    weights = {tensor.name for tensor in graph.initializer}
    inputs = [value for value in graph.input if value.name not in weights]
    if len(inputs) != 1 or len(sides := inputs[0].type.tensor_type.shape.dim) != 4:
        raise ValueError("it does not take one picture")
    height, width = sides[2].dim_value, sides[3].dim_value
    sides[2].dim_param, sides[3].dim_param = "height", "width"
    for output in graph.output:
        output.type.tensor_type.ClearField("shape")
    del graph.value_info[:]
    return inputs[0].name, (width, height) if min(width, height) > 0 else None
