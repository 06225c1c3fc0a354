"""llama.cpp's builds for x86 processors. installer/llama.py compiles them."""

import sys
from pathlib import Path

FOLDER = Path(sys.prefix, "llama")
_AVX2 = ("AVX", "AVX2", "BMI2", "FMA", "F16C")
BUILDS = {
    "avx512": ("AVX512_ICL", (*_AVX2, "AVX512", "AVX512_VBMI", "AVX512_VNNI")),
    "avx2": ("X86_V3", _AVX2),
    "baseline": ("", ()),
}
"""Quickest first: NumPy's name for what each needs of the processor, and ggml's options."""


def suitable() -> list[str]:
    # NumPy asks the processor itself. /proc/cpuinfo describes the host of an emulator.
    from numpy._core._multiarray_umath import __cpu_features__

    return [name for name, (need, _) in BUILDS.items() if not need or __cpu_features__.get(need)]


def quickest() -> Path | None:
    """None where llama-cpp-python's own libraries are all there is."""
    return next((FOLDER / name for name in suitable() if (FOLDER / name).is_dir()), None)
