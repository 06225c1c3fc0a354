"""llama-cpp-python on the build that suits this processor, and the functions that it lacks."""

import os
from typing import Any

from models import builds

if build := builds.quickest():
    os.environ["LLAMA_CPP_LIB_PATH"] = str(build)

import llama_cpp as llama  # noqa: E402
from llama_cpp._ctypes_extensions import load_shared_library  # noqa: E402

__all__ = ["function", "llama"]


def function(library: str, name: str, returns: type | None, *takes: type) -> Any:
    """`library` is "base" or "cpu"."""
    found = getattr(load_shared_library(f"ggml-{library}", llama.llama_cpp._base_path), name)
    found.restype, found.argtypes = returns, takes
    return found
