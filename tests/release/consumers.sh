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
quietly meson setup unpacked ttt4-* --prefix "$scratch/prefix" --libdir lib -Dtests=disabled \
    -Dreference=enabled -Dman=enabled
quietly meson install -C unpacked
rm -r unpacked ttt4-*

expect "the installed programs run" "Win for X!" "$(prefix/bin/ttt4-game -x perfect -o perfect | tail -n 1)"
quietly prefix/bin/ttt4-simulation
quietly prefix/bin/ttt4-analyze solve 3x3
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
expect "Python" "X 13" "$(installed python3 "$root/examples/best_move.py" '4x4 moves=g,1,f,2')"
unset PKG_CONFIG_PATH

cp -r "$consumers"/{cmake,wrap} .
cp "$consumers/consumer.c" cmake
cp "$consumers/consumer.c" wrap
mv prefix moved
quietly cmake -S cmake -B cmake/build -DCMAKE_PREFIX_PATH="$scratch/moved"
quietly cmake --build cmake/build
expect "CMake" "$answer" "$(cmake/build/consumer)"

sed -i "s|^url = .*|url = file://$scratch/clone|" wrap/subprojects/ttt4.wrap
quietly meson setup wrap/build wrap --force-fallback-for=ttt4
quietly ninja -C wrap/build
expect "a Meson wrap" "$answer" "$(wrap/build/consumer)"
expect "the wrap builds no tests or examples" '["consumer"]' \
    "$(meson introspect --targets wrap/build | jq -c 'map(select(.type == "executable").name)')"
