# shellcheck shell=bash
# What the release checks share. Each is a stage of .ci/run, and works in a scratch folder.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect WHAT EXPECTED FOUND
expect() {
    [[ $2 == "$3" ]] || fail "$1: expected '$2', found '$3'"
    echo "ok: $1"
}

# Brings the project's own build up to date, and puts its programs on the PATH.
use_main_build() {
    configure "$root/build" -Dexamples=enabled
    quietly ninja -C "$root/build"
    PATH=$root/build/examples:$PATH
}
