#!/usr/bin/env bash
# Plants a fault in each of the solver's pruning rules in turn. The faulty solver must write a
# certificate that ttt4-check rejects, where the true solver's is valid.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

use_main_build
build=$root/build
small=("4x7 k=4" "5x6 k=4" "5x5 k=4 moves=a1,b1,e5,d5" "4x6 k=4 moves=b2" "4x4 moves=1")
large=("15x15 k=5 moves=h8,i9,h9,i8,i7,j9,g9,f10,h7,h10,g7,j7"
    "15x15 k=5 moves=h8,a1,h9,o15"
    "15x15 k=5 moves=c1,f3,f2,f5,f4,b6,a6,e4,c4,c7,g5,f7,d3,g7")
# From games of the library's own player, in which the loser has fours to throw in.
mapfile -t -O ${#large[@]} large <"$root/tests/solver/middle-games.txt"
long=("9x12 k=9")

for position in "${small[@]}" "${large[@]}" "${long[@]}"; do
    ttt4-analyze solve --proof true.proof "$position" >/dev/null
    ttt4-check true.proof >/dev/null
done
echo "ok: the true solver's certificates are valid"

# The sources whose objects take the place of the library's own.
suffix=
if [[ $(uname -m) == x86_64 ]]; then suffix=_popcnt; fi
declare -A sources=([small]="engine_1x1$suffix.c" [long]="engine_2x3$suffix.c")

# plant RULE POSITIONS FILE OLD NEW: with NEW for OLD in a file of lib/solver.
plant() {
    local rule=$1 file=solver/$3 text position
    local -n positions=$2
    local units=("$3")
    if [[ $3 == engine/* ]]; then units=("${sources[$2]}"); fi
    if [[ $3 == solver.h ]]; then units=(solver.c certificate/certify.c); fi
    rm -rf solver
    cp -r "$root/lib/solver" .
    text=$(<"$file")
    [[ $text == *"$4"* ]] || fail "$rule: $3 no longer has '$4'"
    echo "${text/"$4"/"$5"}" >"$file"
    cc -std=c11 -O1 -w -DNDEBUG -D_XOPEN_SOURCE=700 -I. -I"$root/lib" -I"$root/include" -o faulty \
        "${units[@]/#/solver/}" "$build"/examples/ttt4-analyze.p/*.o "$build/examples/libcommon.a" \
        "$build/lib/libttt4.a" -pthread -lm
    for position in "${positions[@]}"; do
        ./faulty solve --nodes 2000000 --proof faulty.proof "$position" &>/dev/null || continue
        if ! ttt4-check faulty.proof >/dev/null 2>why; then
            echo "ok: $rule: $(sed 's/.*proof: //' why)"
            return
        fi
    done
    fail "$rule: no certificate was rejected"
}

plant "redundant lines" small engine/position.h \
    'cell_set cells = free_in_line(grid, pos, line);' \
    'cell_set cells = free_in_line(grid, pos, line); if (cells_count(cells) > 2) cells_remove(&cells, cells_first(cells));'
plant "dead cells" small engine/position.h \
    'lines_or(pos->key.live[ATTACKER], pos->key.live[DEFENDER])' 'pos->key.live[ATTACKER]'
plant "forced moves" small engine/threats.h \
    'return free_in_lines(grid, pos, lines_needing(pos, side, 1));' \
    'return free_in_lines(grid, pos, lines_needing(pos, side, 1 + (cells_count(pos->key.free) == 9)));'
plant "runs of threats" small engine/threats.h \
    'bool must_block = cells_any(blocks);' 'bool must_block = false;'
plant spoilers small engine/threats.h 'cells_or(used, counters)' 'used'
plant pairings small engine/pairing.h 'line_set covered = lines_and(' 'line_set covered = lines_or('
plant "tiled pairings" long engine/pairing.h \
    'lines_minus(lines, lines_and(' 'lines_minus(lines, lines_or('
plant "dominated cells" small engine/dominance.h ' | pos->key.live[DEFENDER].words[i]' ''
plant "stand-ins in a zone" small engine/dominance.h 'cells_add(&stand_ins, cells_first(better));' ''
plant symmetry small engine/symmetry.h 'side < 2; side++' 'side < 0; side++'
plant "zones of defences" small engine/examine.h \
    'known->moves = run->spoilers;
        known->zone = pos->key.free;' 'known->moves = run->spoilers;'
plant "strategy stealing" small solver.h 'free_cells == game->cells' 'free_cells >= game->cells - 1'
plant "cells of a win's zone" large wins/zone.c \
    'bool has_tight = find_short(zone, board, first, 1, tight);' \
    'bool has_tight = find_short(zone, board, first, 1, tight) && false;'
plant "needs after a pass" large wins/zone.c 'need[i] + 1 - tight[i]' 'need[i]'
plant "needs after a block" large wins/zone.c \
    'count_mark(zone, layout, cell);
    raise_to_least' 'bits_add(zone->cells.words, cell);
    raise_to_least'
plant "covered replies" large wins/zone.c \
    'need[*each.at] >= board->lacks' 'need[*each.at] > board->lacks'
plant "idle fours" large wins/tally.c 'if (*a.at == *b.at) change_line' 'if (b.at + 1 == b.end || *a.at == *b.at) change_line'
plant "runs of fours" large wins/fours.c ' && blocked == board->ripe_count[!side][0]' ''
