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

# sized_structs TREE: the public structs that start with their size.
sized_structs() {
    awk '/^typedef struct .* \{/ {name = $3; next}
        name && /^ *[a-z]/ {if (/^ *size_t size;/) print name; name = ""}' "$1"/include/ttt4/*.h | sort
}

# grow_structs TREE: gives each sized struct one more field, as a later release might.
grow_structs() {
    local names
    names=$(sized_structs "$1" | paste -sd'|')
    sed -i -E "s/^\} ($names);/    uint64_t later;\n&/" "$1"/include/ttt4/*.h
    # The second macro is release 0.1.0's.
    grep -rlE 'DECLARE_SIZED|ASSERT_ENDS_WITH' "$1/lib" |
        xargs sed -i -E "s/^((DECLARE_SIZED|ASSERT_ENDS_WITH)\(($names),( \w+,)? )\w+\);/\1later);/"
}
