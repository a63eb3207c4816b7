# Sourced by the other scripts. It installs whatever is missing, and nothing when nothing is.
# `prepare_environment GROUP...` leaves .venv, with those dependency groups, first on the PATH.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

qt_packages=(
    libgl1 libegl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0
    libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0
    libwayland-cursor0 fonts-dejavu-core fonts-wqy-microhei
)

say() { echo "puzzlescope: $*" >&2; }

install_system_packages() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    local installed package missing=() as_root=()
    # Renamed packages, such as libglib2.0-0t64, provide their old names.
    installed=$(dpkg-query -W -f='${db:Status-Abbrev} ${Package} ${Provides} \n' | grep '^.i' | tr , ' ')
    for package in "$@"; do
        [[ $installed == *" $package "* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "installing system packages: ${missing[*]}"
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 || true # one broken source need not stop the rest
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 || {
        say "that failed. As root, run: apt-get install ${missing[*]}"
        exit 1
    }
}

find_python() {
    local name
    for name in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
        "$name" -c 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)' \
            2>/dev/null && return
    done
    say "Python 3.11 or later is needed, and none was found."
    exit 1
}

# Sets $uv, installing uv into .tools if the machine has none.
find_uv() {
    uv=uv
    uv --version >/dev/null 2>&1 && return
    uv=$root/.tools/bin/uv
    "$uv" --version >/dev/null 2>&1 && return
    local python
    python=$(find_python)
    "$python" -c 'import ensurepip' 2>/dev/null ||
        install_system_packages "$("$python" -c 'import sys; print("python3.%d-venv" % sys.version_info[1])')"
    say "installing uv into .tools"
    "$python" -m venv --clear "$root/.tools"
    "$root/.tools/bin/python" -m pip install --quiet uv >&2
}

prepare_environment() {
    install_system_packages "${qt_packages[@]}"
    local group python groups=() stamp=$root/.venv/.installed-$(IFS=-; echo "app$*")
    local wanted
    wanted="$root $(cat "$root/uv.lock" "$root/pyproject.toml" | cksum)"
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || [ ! -x "$root/.venv/bin/python" ]; then
        for group in "$@"; do groups+=(--group "$group"); done
        find_uv
        python=$(find_python)
        [ -x "$root/.venv/bin/python" ] && python=$root/.venv/bin/python
        say "installing the locked Python packages into .venv"
        UV_PROJECT_ENVIRONMENT=$root/.venv "$uv" sync --project "$root" --python "$python" \
            --frozen --inexact --compile-bytecode --no-default-groups ${groups[@]+"${groups[@]}"} >&2
        "$root/.venv/bin/python" -m compileall -q "$root/app" "$root/core" "$root/assets"
        echo "$wanted" >"$stamp"
    fi
    export PATH=$root/.venv/bin:$PATH
}
