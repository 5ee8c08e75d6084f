# shellcheck shell=sh disable=SC3028,SC3043
# What the scripts share: finding the project, installing what is missing, and configuring. It is
# plain sh with `local`, as are play and test, since macOS has only bash 3.2.

root=$(cd "$(dirname "${BASH_SOURCE:-$0}")/.." && pwd)

has() { command -v "$1" >/dev/null; }

# Installs Debian packages, or says what to install. It leaves standard input and output alone.
install_packages() {
    [ $# -gt 0 ] || return 0
    echo "Missing packages: $*" >&2
    local as_root=sudo
    [ "$(id -u)" != 0 ] || as_root="env"
    if ! has apt-get || ! has "$as_root"; then
        echo "Install them, or your system's equivalents, and run this again." >&2
        exit 1
    fi
    {
        "$as_root" apt-get update -q || echo "Going on with the old package lists."
        "$as_root" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -q -y --no-install-recommends "$@"
    } </dev/null >&2
}

# Installs what it takes to build the "game", or the "tests".
install_build_tools() {
    local goal="$1"
    set --
    echo '#include <stdio.h>' | ${CC:-cc} -E - >/dev/null 2>&1 || set -- gcc libc6-dev
    has meson || set -- "$@" meson
    has ninja || set -- "$@" ninja-build
    has pkg-config || set -- "$@" pkg-config
    if [ "$goal" = tests ] && ! pkg-config --exists check 2>/dev/null; then set -- "$@" check; fi
    install_packages "$@"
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
    local folder="$1"
    shift
    if [ -f "$folder/build.ninja" ]; then
        quietly meson configure "$folder" "$@"
    else
        quietly meson setup "$folder" "$root" "$@"
    fi
}
