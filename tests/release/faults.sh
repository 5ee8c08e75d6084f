#!/usr/bin/env bash
# Plants a fault in each of the solver's pruning rules in turn. The faulty solver must write a
# certificate that ttt4-check rejects, where the true solver's is valid. faults/ has the faults.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

use_main_build
build=$root/build
faults=$root/tests/release/faults
small=("4x7 k=4" "5x6 k=4" "5x5 k=4 moves=a1,b1,e5,d5" "4x6 k=4 moves=b2" "4x4 moves=1")
large=("15x15 k=5 moves=h8,i9,h9,i8,i7,j9,g9,f10,h7,h10,g7,j7"
    "15x15 k=5 moves=h8,a1,h9,o15"
    "15x15 k=5 moves=c1,f3,f2,f5,f4,b6,a6,e4,c4,c7,g5,f7,d3,g7")
# From games of the library's own engine, in which the loser has fours to throw in.
mapfile -t -O ${#large[@]} large <"$root/tests/solver/middle-games.txt"
long=("9x12 k=9")
small_exact=({"4x7 k=4","5x6 k=4","5x6 k=4 moves=a1,c3","4x8 k=4 moves=a2,b1,d2,f4"}" rules=exact")
large_exact=("15x15 k=5 rules=exact moves=a15,b9,h7,o7,g6,f6,f5,e4,i8,j9,g8"
    "15x15 k=5 rules=exact moves=o6,k5,c9,a11,e9,d9,d8,e8,f7,f10,f6,e7,e5")
falling=({4x5,4x6,5x5,4x7,5x6}" k=4 rules=gravity")

compile() { cc -std=c11 -O1 -DNDEBUG -D_XOPEN_SOURCE=700 -I"$root"/{lib,include} "$@"; }
compile -c "$faults/dfpn.c" -DWIDTH=ttt4_dfpn_1x1 -DCELL_WORDS=1 -DLINE_WORDS=1 -o small.o
compile -c "$faults/dfpn.c" -DWIDTH=ttt4_dfpn_2x3 -DCELL_WORDS=2 -DLINE_WORDS=3 -o long.o
compile -c -include "$faults/stealing.h" "$root"/lib/solver/{solver,certificate/certify}.c
compile -c -include "$faults/gravity.h" -DWORDS=1 "$root/lib/solver/gravity/shape_narrow.c"
compile -c -include "$faults/gravity.h" -DWORDS=2 "$root/lib/solver/gravity/certify.c" -o falling.o
mapfile -t wraps < <(grep -ohP '__wrap_\K\w+' "$faults/threats.c" | sort -u)
compile -o faulty ./*.o "$faults"/{planted,threats}.c "${wraps[@]/#/-Wl,--wrap=}" \
    "$build"/examples/ttt4-analyze.p/*.o "$build/examples/libcommon.a" "$build/lib/libttt4.a" \
    -pthread -lm

for position in "${small[@]}" "${large[@]}" "${long[@]}" "${small_exact[@]}" "${large_exact[@]}" "${falling[@]}"; do
    ./faulty solve --proof true.proof "$position" >/dev/null
    ttt4-check true.proof >/dev/null
done
echo "ok: with no fault, the certificates are valid"

# plant FAULT POSITIONS
plant() {
    local position
    local -n positions=$2
    for position in "${positions[@]}"; do
        FAULT=$1 ./faulty solve --nodes 2000000 --proof faulty.proof "$position" &>/dev/null || continue
        if ! ttt4-check faulty.proof >/dev/null 2>why; then
            echo "ok: $1: $(sed 's/.*proof: //' why)"
            return
        fi
    done
    fail "$1: no certificate was rejected"
}

for fault in redundant-lines dead-cells forced-moves dfpn-vcf spoilers pairings dominated-cells \
    stand-ins symmetry zones-of-defences strategy-stealing; do
    plant "$fault" small
done
plant pairings long
for fault in zone-cells needs-after-a-pass needs-after-a-block covered-replies idle-fours vcf; do
    plant "$fault" large
done
for fault in first-flanks dfpn-flanks flanking-stand-ins longer-lines complete-games exact-stealing; do
    plant "$fault" small_exact
done
for fault in threat-flanks flanking-replies flanking-pairs; do
    plant "$fault" large_exact
done
for fault in false-threats safe-moves mirror following-{wins,lines,turns,threats} \
    dead-marks-of-the-{mover,other}; do
    plant "$fault" falling
done
