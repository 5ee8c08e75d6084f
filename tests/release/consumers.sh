#!/usr/bin/env bash
# Builds the last commit from a release archive, installs it, and uses it in each supported way.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

consumers=$root/tests/consumers
answer="X wins in 5"

git clone -q "$root" clone
quietly meson setup clone/build clone -Dtests=disabled
quietly meson dist -C clone/build --no-tests
tar xf clone/build/meson-dist/ttt4-*.tar.xz
mv ttt4-* unpacked
quietly meson setup unpacked/build unpacked --prefix "$scratch/prefix" --libdir lib -Dtests=disabled \
    -Dreference=enabled -Dman=enabled
quietly meson install -C unpacked/build
rm -r unpacked

expect "the installed programs run" "Win for X!" "$(prefix/bin/ttt4-game -x perfect -o perfect | tail -n 1)"
quietly prefix/bin/ttt4-simulation
quietly prefix/bin/ttt4-analyze solve 3x3
expect "the installed engine plays" "OK 7,7" "$(printf 'START 15\nBEGIN\n' | prefix/bin/pbrain-ttt4 | paste -sd' ')"
prefix/bin/ttt4-analyze solve --proof 3x3.proof 3x3 >/dev/null
expect "the installed checker checks" ".../.../... k=3: tie" "$(prefix/bin/ttt4-check 3x3.proof)"
expect "and has nothing of the library" "" "$(nm -D prefix/bin/ttt4-check | grep ttt4_ || true)"
test -s prefix/share/man/man1/pbrain-ttt4.1 || fail "pbrain-ttt4 has no manual page"
for program in game simulation analyze; do
    for option in $("prefix/bin/ttt4-$program" --help | grep -oE -- '--[a-z]+' | sort -u); do
        tr -d '\134' <"prefix/share/man/man1/ttt4-$program.1" | grep -e "$option" >/dev/null ||
            fail "the manual page of ttt4-$program lacks $option"
    done
done
grep -q ttt4_game_do_move prefix/share/doc/ttt4/reference/game_8h.html || fail "no API reference"

export PKG_CONFIG_PATH=$scratch/prefix/lib/pkgconfig
read -ra shared_flags < <(pkg-config --cflags --libs ttt4)
read -ra static_flags < <(pkg-config --static --cflags --libs ttt4)
installed() { LD_LIBRARY_PATH=$scratch/prefix/lib "$@"; }
expect "pkg-config has the library's version" "ttt4-game $(pkg-config --modversion ttt4)" "$(prefix/bin/ttt4-game --version)"
gcc "$consumers/consumer.c" "${shared_flags[@]}" -o shared
expect "C, shared" "$answer" "$(installed ./shared)"
gcc -static "$consumers/consumer.c" "${static_flags[@]}" -o static
expect "C, fully static" "$answer" "$(./static)"
g++ -std=c++11 -x c++ "$consumers/consumer.c" "${shared_flags[@]}" -o cxx
expect "C++" "$answer" "$(installed ./cxx)"
unset PKG_CONFIG_PATH

cp -r "$consumers"/{cmake,wrap} .
cp "$consumers/consumer.c" cmake
cp "$consumers/consumer.c" wrap
mv prefix moved
quietly cmake -S cmake -B cmake/build -DCMAKE_PREFIX_PATH="$scratch/moved"
quietly cmake --build cmake/build
expect "CMake" "$answer" "$(cmake/build/consumer)"

# found_in PREFIX [OPTION]...: configures again, with another copy of the package.
found_in() {
    quietly cmake -S cmake -B cmake/build -Dttt4_DIR="$scratch/$1/lib/cmake/ttt4" "${@:2}"
    quietly cmake --build cmake/build
    ldd cmake/build/consumer | grep -oP "libttt4.* => $scratch/\K.*(?=/lib/)"
}
mkdir merged
cp -a moved merged/usr
ln -s usr/lib merged/lib
expect "CMake follows ttt4_DIR" merged/usr "$(found_in merged/usr)"
expect "CMake, through a link from lib to usr/lib" "$answer" "$(found_in merged >/dev/null && cmake/build/consumer)"
mkdir split
cp -a moved split/usr
mv split/usr/lib split/elsewhere
ln -s ../elsewhere split/usr/lib
expect "CMake, where lib is a link to another disk" split/usr "$(found_in split/usr)"

# is_accepted VERSION
is_accepted() {
    rm -rf asking
    mkdir asking
    printf '%s\n' 'cmake_minimum_required(VERSION 3.19)' 'project(asking C)' \
        "find_package(ttt4 $1 REQUIRED)" >asking/CMakeLists.txt
    cmake -S asking -B asking/build -DCMAKE_PREFIX_PATH="$scratch/moved" &>/dev/null && echo yes || echo no
}
version=$(LD_LIBRARY_PATH=moved/lib moved/bin/ttt4-game --version | cut -d' ' -f2)
for request in "$version EXACT:yes" "0.0.1 EXACT:no" 99:no "0.0.1...$version:yes" "0.0.1...<$version:no" \
    0.0.1...0.0.2:no; do
    expect "CMake, asked for ${request%:*}" "${request#*:}" "$(is_accepted "${request%:*}")"
done

sed -i "s|^url = .*|url = file://$scratch/clone|" wrap/subprojects/ttt4.wrap
quietly meson setup wrap/build wrap --force-fallback-for=ttt4
quietly ninja -C wrap/build
expect "a Meson wrap" "$answer" "$(wrap/build/consumer)"
expect "the wrap builds no tests or examples" '["consumer"]' \
    "$(meson introspect --targets wrap/build | jq -c 'map(select(.type == "executable").name)')"
