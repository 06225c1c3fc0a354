"""Opens ONNX models so that they send nothing out and leave the processor alone between runs."""

from pathlib import Path
from typing import Any

from models.errors import ModelError


def open_session(path: Path, threads: int = 1) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # Its errors have no common base class.
        raise ModelError(f"The model {path} is missing or damaged: {error}") from None
