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

# Says that a check is left out, and why. The last line of .ci/run repeats it.
skip() {
    echo "skipped: $*"
    echo "$(basename "$0" .sh) ($*)" >>"${SKIPPED_FILE:-/dev/null}"
}

# expect WHAT EXPECTED FOUND
expect() {
    [[ $2 == "$3" ]] || fail "$1: expected '$2', found '$3'"
    echo "ok: $1"
}

# matches PATTERN TEXT, where [...] in the pattern is any text.
matches() {
    local pattern=${1//\\/\\\\}
    pattern=${pattern//\*/\\*} pattern=${pattern//\?/\\?} pattern=${pattern//\[/\\[}
    # shellcheck disable=SC2053 # the pattern is meant as one
    [[ $2 == ${pattern//'\[...]'/*} ]]
}

# Brings the project's own build up to date, and puts its programs on the PATH. Takes options.
# shellcheck disable=SC2120 # most stages need none
use_main_build() {
    mkdir -p "$root/build"
    {
        flock 9 # another stage may be at it too
        configure "$root/build" -Dexamples=enabled "$@"
        quietly ninja -C "$root/build"
    } 9>"$root/build/stage.lock"
    PATH=$root/build/examples:$PATH
}

# copy_tree FOLDER: the project as it is now, without its history and what git ignores, where
# another stage may be building.
copy_tree() {
    mkdir "$1"
    git -C "$root" ls-files -z --cached --others --exclude-standard |
        tar -C "$root" -c --ignore-failed-read --null -T - | tar -C "$1" -x
}
