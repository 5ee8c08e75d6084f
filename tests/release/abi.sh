#!/usr/bin/env bash
# Fails on any break of the binary interface against the baseline, and lets additions and grown
# sized structs through. With --take, it writes the baseline from this tree instead.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

baseline=$root/tests/release/abi
if [[ $(uname -m) != x86_64 ]]; then
    echo "skipped: the baseline is for x86-64"
    exit 0
fi

mkdir tree
cp -r "$root"/{meson.build,meson_options.txt,include,lib,docs} tree
quietly meson setup tree/build tree --buildtype=debug -Ddefault_library=shared -Dtests=disabled -Dexamples=disabled

# Writes libttt4.abi, and facts.txt for what abidiff cannot see or is told to overlook: the value of
# each constant, and the place and type of each field.
describe() {
    quietly ninja -C tree/build
    abidw --headers-dir tree/include --drop-private-types --exported-interfaces-only --no-corpus-path \
        --no-comp-dir-path --no-show-locs --short-locs tree/build/lib/libttt4.so >libttt4.abi
    {
        gcc -dM -E -Itree/include tree/include/ttt4/ttt4.h | grep -E '^#define TTT4_[A-Z_]+ [(0-9I]' | grep -v _VERSION_
        gcc -E -P -Itree/include tree/include/ttt4/ttt4.h | tr -s '\n ' ' ' | grep -oE 'struct ttt4_[a-z_]+ \{[^}]*' |
            awk -F' *[{;] *' '{for (i = 2; i < NF; i++) print $1, "field", i - 1 ":", $i}'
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

# try WHAT VERDICT SED-SCRIPT FILE...: the check itself, on a copy that is changed on purpose.
try() {
    local verdict=passes file
    for file in "${@:4}"; do
        sed -i "$3" "tree/$file"
        if cmp -s "tree/$file" "$root/$file"; then fail "$1: $file did not change"; fi
    done
    is_compatible >report || verdict=fails
    expect "$1" "$2" "$verdict"
    for file in "${@:4}"; do cp "$root/$file" "tree/$file"; done
}
grow='s/^} ttt4_counts;/uint64_t later; &/; s/SIZED(ttt4_counts, ties, ties)/SIZED(ttt4_counts, ties, later)/'
counts=(include/ttt4/count.h lib/search/count.c)
try "a grown struct passes" passes "$grow" "${counts[@]}"
try "a new function passes" passes \
    's/^ *ttt4_version;/& ttt4_later;/; s/^const char \*ttt4_version/TTT4_API void ttt4_later(void) {} &/' \
    lib/ttt4.map lib/core/version.c
try "a removed function fails" fails '/ttt4_game_reset;/d' lib/ttt4.map
try "a changed parameter fails" fails 's/ttt4_level_name(ttt4_level /ttt4_level_name(int64_t /' \
    include/ttt4/bot.h lib/play/bot.c
try "a grown struct with a changed field fails" fails "$grow; s/uint64_t classes;/double classes;/" "${counts[@]}"
try "a grown ttt4_state fails" fails 's/^} ttt4_state;/void *later; &/' include/ttt4/state.h
try "a changed constant fails" fails 's/TTT4_ERR_CYCLE 56/TTT4_ERR_CYCLE 57/' include/ttt4/status.h
