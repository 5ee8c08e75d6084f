# shellcheck shell=bash
# What the scripts share: finding the project, installing what is missing, and configuring.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Installs Debian packages, or says what to install. It leaves standard input and output alone.
install_packages() {
    (($#)) || return 0
    echo "Missing packages: $*" >&2
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-env}" >/dev/null; then
        echo "Install them, or your system's equivalents, and run this again." >&2
        exit 1
    fi
    {
        "${as_root[@]}" apt-get update -q || echo "Going on with the old package lists."
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -q -y --no-install-recommends "$@"
    } </dev/null >&2
}

# Installs what it takes to build the "game", or the "tests".
install_build_tools() {
    local missing=()
    echo '#include <stdio.h>' | ${CC:-cc} -E - >/dev/null 2>&1 || missing+=(gcc libc6-dev)
    command -v meson >/dev/null || missing+=(meson)
    command -v ninja >/dev/null || missing+=(ninja-build)
    command -v pkg-config >/dev/null || missing+=(pkg-config)
    if [[ $1 == tests ]] && ! pkg-config --exists check 2>/dev/null; then missing+=(check); fi
    install_packages "${missing[@]}"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return
    echo "$output" >&2
    return 1
}

# Sets up a build folder of the project with these options, or changes them if it is there.
configure() {
    local folder=$1
    shift
    if [[ -f $folder/build.ninja ]]; then
        quietly meson configure "$folder" "$@"
    else
        quietly meson setup "$folder" "$root" "$@"
    fi
}
