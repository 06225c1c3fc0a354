# Sourced by the other scripts: does whatever set-up is missing, with its messages on stderr.
# shellcheck shell=bash
set -euo pipefail

root=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd)
tools=${XDG_CACHE_HOME:-$HOME/.cache}/greenroom-tools

say() { echo "greenroom: $*" >&2; }

# system NEED=PACKAGE...: installs the Debian package of each library, program or file that is
# absent. Without the rights, prints the command and fails.
system() {
    [[ $OSTYPE == linux* ]] || return 0
    local pair need libraries missing=() sudo=()
    libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p)
    for pair; do
        need=${pair%=*}
        case $need in
            /*) compgen -G "$need" ;;
            lib*.so*) [[ $libraries == *"$need "* ]] ;;
            *) PATH=$PATH:/sbin:/usr/sbin command -v "$need" ;;
        esac >/dev/null || missing+=("${pair#*=}")
    done
    ((${#missing[@]})) || return 0
    if ! command -v apt-get >/dev/null; then
        say "Install your system's equivalents of these Debian packages: ${missing[*]}"
        return 1
    fi
    ((EUID == 0)) || sudo=(sudo -n)
    if "${sudo[@]}" true 2>/dev/null; then
        say "Installing system packages: ${missing[*]}"
        local apt=("${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
        "${apt[@]}" update </dev/null >&2 || true
        "${apt[@]}" install --no-install-recommends "${missing[@]}" </dev/null >/dev/null && return
    fi
    say "Some system packages are missing. This installs them:"
    echo "  sudo apt-get update && sudo apt-get install -y ${missing[*]}" >&2
    return 1
}

system_libraries() {
    local needs=() line
    while read -r line; do
        [[ $line == '#'* ]] || needs+=("$line")
    done <"$root/installer/linux/libraries.txt"
    system "${needs[@]}" "$@"
}

find_uv() {
    # School networks inspect TLS, with a certificate that only the system's store holds.
    export UV_SYSTEM_CERTS=1 UV_HTTP_TIMEOUT=${UV_HTTP_TIMEOUT:-300}
    PATH=$tools/uv/bin:$PATH
    [[ $(uv pip install --help 2>/dev/null) == *--system-certs* ]] && return
    say "Installing uv into $tools"
    system python3=python3 '/etc/ssl/certs/*.pem=ca-certificates'
    python3 -c 'import ensurepip' 2>/dev/null || system ensurepip=python3-venv
    python3 -m venv --clear "$tools/uv"
    "$tools/uv/bin/python" -m pip install --quiet uv >&2
    hash -r
}

# Sets $wheels to a folder with llama-cpp-python in it, compiled once for all checkouts. uv would
# compile it again whenever a package mirror forbids caching.
llama_wheel() {
    local pin native=ON
    pin=$(grep -o '^llama-cpp-python==[0-9.]*' "$root/pins.txt")
    wheels=$tools/llama-${pin#*==}/wheel
    compgen -G "$wheels/*.whl" >/dev/null && return
    system c++=g++ make=make
    say "Compiling llama.cpp, once for this computer. It takes 2 to 4 minutes on two cores."
    # Plain AVX2 still runs if the folder moves to another computer.
    grep -qsw avx2 /proc/cpuinfo && native=OFF
    CMAKE_ARGS="\"-DCMAKE_PROJECT_INCLUDE=$root/scripts/llama.cmake\" -DGGML_NATIVE=$native -DGGML_OPENMP=OFF -DLLAVA_BUILD=OFF" \
        uv tool run --quiet --python "$venv/bin/python" \
        pip wheel --quiet --no-deps --no-cache-dir --wheel-dir "$wheels" "$pin"
}

# With AVX-512 the language model reads 1.6 times as fast. models/builds.py picks it at each start.
widest_llama() {
    grep -qsw avx512_vnni /proc/cpuinfo || return 0
    uv pip install --quiet --python "$venv/bin/python" --constraints pins.txt cmake ninja pip &&
        PATH=$venv/bin:$PATH python -m installer.llama
}

# environment [GROUP]: makes $venv, with the pinned packages and one of pyproject.toml's groups.
environment() {
    local stamp=$venv/.ready-${1:-run}
    [[ -x $venv/bin/python && $stamp -nt $root/pins.txt && $stamp -nt $root/pyproject.toml ]] && return
    (
        cd "$root"
        # Two commands may start at once.
        if command -v flock >/dev/null; then flock 9; fi
        find_uv
        [[ -x $venv/bin/python ]] || uv venv --quiet --clear --no-project --python '>=3.11' "$venv"
        say "Installing Python packages into $venv"
        install=(uv pip install --quiet --python "$venv/bin/python" --constraints pins.txt)
        llama_wheel
        "${install[@]}" --no-deps --no-index --find-links "$wheels" llama-cpp-python
        install+=(--editable . ${1:+--group "$1"})
        # What uv has cached needs no network.
        "${install[@]}" --offline 2>/dev/null || "${install[@]}"
        widest_llama || say "llama.cpp could not be compiled for AVX-512, so it will use AVX2."
    ) </dev/null >&2 9<"$root/pins.txt"
    touch "$stamp" "$venv/.ready-run"
}

venv=$root/.venv
# This checkout's code, even if the folder has moved since the environment was made.
export PYTHONPATH=$root
