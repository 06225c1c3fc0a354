# Sourced by `scripts/package --windows`: a Windows Python with the pinned packages, under Wine.
# shellcheck shell=bash disable=SC2154
system wine=wine '/usr/lib/wine/wine64=wine64' wixl=wixl \
    x86_64-w64-mingw32-g++-posix=g++-mingw-w64-x86-64-posix
python=$root/build/windows/python
export WINEPREFIX=$root/build/windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b'
# conda-forge keeps Python's own libraries here.
export WINEPATH="Z:$python;Z:$python/Library/bin"

if [[ ! $python/.ready -nt pins.txt ]]; then
    command -v micromamba >/dev/null || { say "A Windows build on Linux needs micromamba."; exit 1; }
    say "Installing Python for Windows into $python"
    rm -rf "$python"
    micromamba create --quiet --yes --platform win-64 --prefix "$python" -c conda-forge python=3.11 >&2
    find_uv
    # llama.cpp's libraries are compiled apart, so any system's wheel has the right Python code.
    echo "llama-cpp-python ; sys_platform == 'none'" >build/windows/without-llama.txt
    uv pip install --quiet --python "$venv/bin/python" --python-platform windows --python-version 3.11 \
        --target "$python/Lib/site-packages" --constraints pins.txt \
        --overrides build/windows/without-llama.txt -r pyproject.toml pyinstaller diskcache jinja2
    cp -r "$venv"/lib/*/site-packages/llama_cpp* "$python/Lib/site-packages"
    wine winecfg -v win10 >&2

    system32=$WINEPREFIX/drive_c/windows/system32
    # Wine's C library lacks functions that NumPy calls.
    cp "$python/ucrtbase.dll" "$system32"
    {
        echo EXPORTS ProcessPrng
        x86_64-w64-mingw32-objdump -p "$python/Lib/site-packages/PySide6/Qt6Core.dll" |
            grep -oi 'ucnv_[a-z_]*' | sed 's/$/=nothing/'
    } >build/windows/gaps.def
    for name in bcryptprimitives icuuc; do
        x86_64-w64-mingw32-gcc-posix -shared -o "$system32/$name.dll" \
            installer/windows/wine_gaps.c build/windows/gaps.def
    done
    touch "$python/.ready"
fi
