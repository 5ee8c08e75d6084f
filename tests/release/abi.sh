#!/usr/bin/env bash
# Fails on any break of the binary interface against the baseline, and lets additions and grown
# sized structs through. With --take, it writes the baseline from this tree instead.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

baseline=$root/tests/release/abi
if [[ $(uname -m) != x86_64 ]]; then
    skip "the baseline is for x86-64"
    exit 0
fi

copy_tree tree
quietly meson setup tree/build tree --buildtype=debug -Ddefault_library=shared -Dtests=disabled -Dexamples=disabled

# Writes libttt4.abi, and facts.txt for what abidiff cannot see or is told to overlook: the value of
# each constant, the type of each function, the place and type of each field, and the number of
# fields in a struct with no size. A change that abidiff lets through can hide another beside it.
describe() {
    quietly ninja -C tree/build
    abidw --headers-dir tree/include --drop-private-types --exported-interfaces-only --no-corpus-path \
        --no-comp-dir-path --no-show-locs --short-locs tree/build/lib/libttt4.so >libttt4.abi
    {
        gcc -dM -E -Itree/include tree/include/ttt4/ttt4.h | grep -E '^#define TTT4_[A-Z_]+ [(0-9I]' | grep -v _VERSION_
        gcc -fsyntax-only -aux-info prototypes -Itree/include -xc tree/include/ttt4/ttt4.h
        sed -n 's/.* extern \(.*ttt4_\)/\1/p' prototypes
        gcc -E -P -Itree/include tree/include/ttt4/ttt4.h | tr -s '\n ' ' ' | grep -oE 'struct ttt4_[a-z_]+ \{[^}]*' |
            awk -F' *[{;] *' '{for (i = 2; i < NF; i++) print $1, "field", i - 1 ":", $i}
                $2 != "size_t size" {print $1, "has", NF - 2, "fields"}'
    } | LC_ALL=C sort >facts.txt
}

is_compatible() {
    describe || fail "the changed library does not build"
    abidiff --no-added-syms --suppressions "$baseline/allowed.abignore" "$baseline/libttt4.abi" libttt4.abi &&
        ! LC_ALL=C comm -23 "$baseline/facts.txt" facts.txt | grep .
}

if [[ ${1:-} == --take ]]; then
    describe
    cp libttt4.abi facts.txt "$baseline"
    exit 0
fi
is_compatible || fail "the binary interface is broken"
echo "ok: the binary interface is kept"

# change SED-SCRIPT FILE...: edits the copy.
change() {
    local file
    for file in "${@:2}"; do
        cp "tree/$file" before
        sed -i "$1" "tree/$file"
        if cmp -s "tree/$file" before; then fail "$1 does not change $file"; fi
    done
}

# judge WHAT VERDICT: the check itself, on the changed copy, which it then puts back.
judge() {
    local verdict=passes file
    is_compatible >report || verdict=fails
    [[ $verdict == "$2" ]] || cat report
    expect "$1" "$2" "$verdict"
    for file in $(cd tree && find include lib -type f); do
        cmp -s "$root/$file" "tree/$file" || cp "$root/$file" "tree/$file"
    done
}

grow_structs tree
change 's/^ *ttt4_version;/& ttt4_later;/; s/^const char \*ttt4_version/TTT4_API void ttt4_later(void) {} &/' \
    lib/ttt4.map lib/core/version.c
judge "grown structs and a new function pass" passes
change '/ttt4_game_reset;/d' lib/ttt4.map
judge "a removed function fails" fails
change 's/ttt4_status_message(ttt4_status /ttt4_status_message(int64_t /' include/ttt4/status.h lib/core/status.c
judge "a changed parameter fails" fails
change 's/\(ttt4_state_do_move(ttt4_state state,\) ttt4_move/\1 int64_t/' include/ttt4/state.h lib/search/state.c
judge "a changed parameter beside a grown struct fails" fails
grow_structs tree
change 's/uint64_t classes;/double classes;/' include/ttt4/count.h
judge "a grown struct with a changed field fails" fails
change 's/^} ttt4_state;/void *later; &/' include/ttt4/state.h
judge "a grown ttt4_state fails" fails
change 's/TTT4_ERR_CYCLE 56/TTT4_ERR_CYCLE 999/' include/ttt4/status.h
judge "a changed constant fails" fails
