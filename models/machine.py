"""Measures this computer before any model is on it, to pick the tier that keeps talk quick."""

import ctypes
import json
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from models.catalogue import catalogue
from models.scheduler import threads

FILE_NAME = "machine.json"
MIN_PREFILL_TOKENS_PER_S = 12.0
"""Below this rate, the prefill of a 60-token turn takes longer than 5 s."""
_REFERENCE_PARAMETER_COUNT = 1.71e9
_STANDARD_PARAMETER_COUNT = 3.08e9
_WIDTH, _ROWS, _TOKENS = 2048, 512, 16
_F32, _Q4_K = 0, 12


@dataclass(frozen=True)
class Machine:
    threads: int
    memory: int
    speed: float
    """Estimated prefill tokens/s of a 1.7B model. machine.json has always stored this unit."""

    @property
    def standard_speed(self) -> float:
        """Estimated prefill tokens/s of the standard tier's language model."""
        return self.speed * _REFERENCE_PARAMETER_COUNT / _STANDARD_PARAMETER_COUNT

    @property
    def tier(self) -> str:
        has_memory = self.memory >= catalogue().tier("standard").models["language"].min_memory
        is_fast = self.standard_speed >= MIN_PREFILL_TOKENS_PER_S
        return "standard" if has_memory and is_fast else "light"

    def __str__(self) -> str:
        return (
            f"This computer has {self.threads} cores and {self.memory / 2**30:.1f} GB of memory, "
            f"and reads about {self.standard_speed:.3g} tokens a second on the standard tier "
            f"({self.speed:.3g} on the light)"
        )


def measure(folder: Path) -> Machine:
    """Takes a fraction of a second, and leaves the result in `folder` if it can."""
    import psutil

    per_core = _WIDTH * _ROWS * _TOKENS / _quickest_product() / _REFERENCE_PARAMETER_COUNT
    machine = Machine(threads(), psutil.virtual_memory().total, round(per_core * threads(), 1))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / FILE_NAME).write_text(json.dumps(asdict(machine)), encoding="utf-8")
    return machine


def remembered(folder: Path) -> Machine:
    """The first measurement stands, so that a busy day does not change the tutor."""
    try:
        saved = json.loads((folder / FILE_NAME).read_bytes())
        return Machine(int(saved["threads"]), int(saved["memory"]), float(saved["speed"]))
    except (OSError, ValueError, LookupError, TypeError):
        return measure(folder)


class _Arena(ctypes.Structure):
    _fields_ = [("size", ctypes.c_size_t), ("buffer", ctypes.c_void_p), ("no_alloc", ctypes.c_bool)]


def _quickest_product() -> float:
    """Seconds for one 4-bit matrix product on one core, with the language model's own kernel."""
    from models.ggml import function

    pointer, integer, long = ctypes.c_void_p, ctypes.c_int, ctypes.c_int64
    begin = function("base", "ggml_init", pointer, _Arena)
    matrix = function("base", "ggml_new_tensor_2d", pointer, pointer, integer, long, long)
    multiply = function("base", "ggml_mul_mat", pointer, pointer, pointer, pointer)
    new_graph = function("base", "ggml_new_graph", pointer, pointer)
    add_to_graph = function("base", "ggml_build_forward_expand", None, pointer, pointer)
    compute = function("cpu", "ggml_graph_compute_with_ctx", integer, pointer, pointer, integer)
    end = function("base", "ggml_free", None, pointer)
    memory = ctypes.create_string_buffer(8 << 20)
    # The best of many short runs is the processor's speed, whatever else is running.
    times: list[float] = []
    while len(times) < 100 and sum(times) < 0.3:
        context = begin(_Arena(len(memory), ctypes.addressof(memory), False))
        weights = matrix(context, _Q4_K, _WIDTH, _ROWS)
        graph = new_graph(context)
        add_to_graph(graph, multiply(context, weights, matrix(context, _F32, _WIDTH, _TOKENS)))
        start = time.perf_counter()
        compute(context, graph, 1)
        times.append(time.perf_counter() - start)
        end(context)
    return min(times)
