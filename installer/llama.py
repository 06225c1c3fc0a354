"""llama.cpp's libraries for each build in models/builds.py.

Only ggml-cpu depends on the processor. It is compiled here for each, and the other libraries come
from the installed llama-cpp-python. Run as a program, this adds the AVX-512 build to a checkout.
"""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from installer.project import TOOLS, run, say
from models import builds

LIBRARIES = ("*.so", "*.so.[0-9]", "*.dll", "*.dylib")
# MinGW leaves 32-byte values on a stack that is aligned to 16.
_UNALIGNED = "-Wa,-muse-unaligned-vector-move"
# MinGW 10 declares these for processes only. A thread's are the same.
_THROTTLING = " ".join(
    f"-DTHREAD_POWER_THROTTLING_{name}=PROCESS_POWER_THROTTLING_{name}"
    for name in ("STATE", "CURRENT_VERSION", "EXECUTION_SPEED")
)
MINGW = (
    "-DCMAKE_SYSTEM_NAME=Windows",
    "-DCMAKE_SYSTEM_PROCESSOR=AMD64",
    "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix",
    "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix",
    f"-DCMAKE_C_FLAGS={_UNALIGNED} {_THROTTLING}",
    f"-DCMAKE_CXX_FLAGS={_UNALIGNED}",
)
MINGW_RUNTIME = ("libstdc++-6.dll", "libgcc_s_seh-1.dll", "libwinpthread-1.dll")


def libraries(target: Path, names: Iterable[str] = builds.BUILDS, *, mingw: bool = False) -> None:
    """Fills `target` with one folder for each build. `mingw` compiles them all, for Windows."""
    wheel = distribution("llama-cpp-python")
    installed = Path(str(wheel.locate_file("llama_cpp/lib")))
    shutil.rmtree(target, ignore_errors=True)
    if platform.machine().lower() not in ("x86_64", "amd64"):
        _copy(installed, target / "baseline")
        return
    cache = TOOLS / f"llama-{wheel.version}"
    for variant in names:
        compiled = cache / f"{'mingw' if mingw else sys.platform}-{variant}"
        if not compiled.exists():
            say(f"Compiling llama.cpp for {variant} processors, once")
            _compile(_source(cache, wheel.version), compiled, builds.BUILDS[variant][1], mingw)
        if not mingw:
            _copy(installed, target / variant)
        _copy(compiled, target / variant)


def _copy(origin: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for path in {path for pattern in LIBRARIES for path in origin.glob(pattern)}:
        shutil.copy(path, target)


def _source(cache: Path, version: str) -> Path:
    name = f"llama_cpp_python-{version}"
    if not (cache / name).exists():
        wanted = f"llama-cpp-python=={version}"
        only_source = ("--no-deps", "--no-binary", "llama-cpp-python")
        run(sys.executable, "-m", "pip", "download", "-q", *only_source, "-d", cache, wanted)
        with tarfile.open(cache / f"{name}.tar.gz") as archive:
            archive.extractall(cache / "unpacking", filter="data")
        (cache / "unpacking" / name).rename(cache / name)
    return cache / name / "vendor/llama.cpp"


def _compile(source: Path, compiled: Path, options: Iterable[str], mingw: bool) -> None:
    work = compiled.with_name("work-mingw" if mingw else "work")
    off = ["GGML_NATIVE", "GGML_OPENMP", "GGML_CCACHE"]
    off += [f"GGML_{name}" for _, names in builds.BUILDS.values() for name in names]
    off += [f"LLAMA_BUILD_{part}" for part in ("COMMON", "TESTS", "TOOLS", "EXAMPLES", "APP")]
    run(
        *("cmake", "-S", source, "-B", work, "--log-level=ERROR", "-DCMAKE_BUILD_TYPE=Release"),
        *(() if sys.platform == "win32" else ("-G", "Ninja")),
        *("-DBUILD_SHARED_LIBS=ON", "-DGGML_SSE42=ON"),
        *("-DCMAKE_BUILD_WITH_INSTALL_RPATH=ON", "-DCMAKE_INSTALL_RPATH=$ORIGIN"),
        *(f"-D{name}=OFF" for name in off),
        *(f"-DGGML_{name}=ON" for name in options),
        *(MINGW if mingw else ()),
    )
    goal = "llama" if mingw else "ggml-cpu"
    build = ["cmake", "--build", str(work), "--config", "Release", "--target", goal]
    # GCC 12 prints thousands of false warnings about its own AVX-512 headers.
    done = subprocess.run([*build, "-j", str(os.cpu_count())], capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(done.stdout + done.stderr)
    fresh = compiled.with_name("fresh")
    shutil.rmtree(fresh, ignore_errors=True)
    _copy(work / ("bin/Release" if sys.platform == "win32" else "bin"), fresh)
    for name in MINGW_RUNTIME if mingw else ():
        ask = ["x86_64-w64-mingw32-g++-posix", f"-print-file-name={name}"]
        found = subprocess.check_output(ask, text=True).strip()
        run("x86_64-w64-mingw32-strip", "--strip-debug", "-o", fresh / name, found)
    fresh.rename(compiled)


if __name__ == "__main__":
    # The installed libraries are the AVX2 build.
    libraries(builds.FOLDER, {"avx512"}.intersection(builds.suitable()))
