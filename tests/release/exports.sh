#!/usr/bin/env bash
# The headers stand alone, the libraries define only what they should, and includes point one way.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

use_main_build
strict=(-I"$root/include" -fsyntax-only -pedantic-errors -Wall -Wextra -Werror)

for header in "$root"/include/ttt4/*.h; do
    # Each header, and each of its macros that fills a struct.
    {
        echo "#include <ttt4/$(basename "$header")>"
        sed -nE 's/^#define (TTT4_([A-Z_]+)_INIT).*/\Lttt4_\2 filled_\2\E = \1;/p' "$header"
    } >alone.c
    for compiler in gcc clang; do
        "$compiler" -std=c99 "${strict[@]}" alone.c
        "$compiler" -std=c++11 "${strict[@]}" -x c++ alone.c
    done
done
echo "ok: each header compiles alone as C99 and as C++11"

declared=$(cat "$root"/include/ttt4/*.h | tr '\n' ' ' | grep -oE 'TTT4_API [a-z][^(;]*\(' |
    grep -oE 'ttt4_[a-z_]+\($' | tr -d '(' | sort)
shared=$root/build/lib/libttt4.so
expect "the version script lists the headers' functions" "$declared" \
    "$(grep -oE 'ttt4_[a-z_]+' "$root/lib/ttt4.map" | sort)"
expect "the shared library exports just those" "$declared" \
    "$(nm -D --defined-only "$shared" | awk '$2 != "A" {sub(/@.*/, "", $3); print $3}' | sort)"
expect "the soname, and what it needs" "NEEDED libm.so.6,NEEDED libc.so.6,SONAME libttt4.so.1" \
    "$(objdump -p "$shared" | awk '/NEEDED|SONAME/ {print $1, $2}' | paste -sd,)"
expect "the library never exits, aborts or prints unasked" "" \
    "$(nm -D --undefined-only "$shared" | awk '/ (_?exit|abort|stdout|stderr|printf|puts|__assert_fail)@/')"

static=$root/build/lib/libttt4.a
expect "the static library has no unprefixed global" "" \
    "$(nm -g --defined-only "$static" | awk 'NF == 3 && $3 !~ /^ttt4_/')"
expect "the static library has no mutable data" "" \
    "$(objdump -h "$static" | awk '$2 ~ /^\.t?(data|bss)/ && $2 !~ /\.rel\.ro/ && $3 !~ /^0+$/')"

# Each folder may include only those that are listed for it, besides itself and core.
declare -A allowed=([core]='' [board]='' [text]=board [search]='' [play]=search [gomoku]=board
    [solver]='board|text|search|gomoku|checker' [analysis]='board|search|play|gomoku|solver'
    [dataset]='board|search|play|solver|analysis')
for layer in "${!allowed[@]}"; do
    expect "lib/$layer includes no layer above it" "" \
        "$(grep -rE '#include "' "$root/lib/$layer" | grep -vE "\"(core|$layer|${allowed[$layer]})/" || true)"
done
expect "lib/search and lib/play never name the board" "" \
    "$(grep -rE 'ttt4_(game|record|board)|ttt4/(game|text)\.h' "$root"/lib/{search,play} || true)"
expect "lib/play knows none of the search's insides" "" \
    "$(grep -rE '#include "search/(handle|worker|table|score)\.h' "$root/lib/play" || true)"

# Pairs of object files, of which the first calls the second. tsort fails on a circle.
symbols() { nm -A "$@" "$static" | awk '{split($1, at, ":"); print $NF, at[2]}' | LC_ALL=C sort; }
LC_ALL=C join <(symbols --undefined-only) <(symbols -g --defined-only) | cut -d' ' -f2,3 |
    tsort >/dev/null
echo "ok: no files call each other in a circle"

cat >moves.c <<'END'
#include <ttt4/ttt4.h>
int main(void) {
    ttt4_game *game;
    return ttt4_game_new(0, &game) || ttt4_state_do_move(ttt4_game_state(game), 5);
}
END
gcc -I"$root/include" moves.c "$static" -o moves
expect "a program that only plays moves links no search" "" \
    "$(nm moves | awk '/ ttt4_(search|root|solve|mcts|bot|gomoku|pool)/')"

for program in game simulation analyze; do
    expect "ttt4-$program leaves stdout and stderr to examples/common/output.c" "" \
        "$(nm -D "$root/build/examples/ttt4-$program" | awk '/ (stdout|stderr|(__)?v?printf(_chk)?|puts|putchar|perror)@/')"
done
# Away from the tree, an include of the library's would not be found, nor a call of it linked.
mkdir -p alone/{lib,examples}
cp -r "$root/lib/checker" alone/lib
cp -r "$root/examples/check" alone/examples
gcc -std=c11 -pedantic-errors alone/lib/checker/*.c alone/examples/check/main.c -o ttt4-check
expect "the checker includes nothing of the library" "" \
    "$(grep -hE '#include ("|<ttt4)' "$root"/lib/checker/*.[ch] | grep -vE '"(checker|reading).h"' || true)"
expect "the examples include no private header" "" \
    "$(grep -rE '#include ".*\b(core|board|search|solver|gomoku|play|text|analysis|dataset)/' "$root/examples" || true)"
