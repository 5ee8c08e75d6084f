#!/usr/bin/env bash
# Under caps on memory, stack and time, huge boards and huge input end in a result, or in a
# refusal that names the limit.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

use_main_build

# capped STATUS PATTERN COMMAND; the cap on time is a guard against hangs, not a measurement.
capped() {
    local status=0
    (ulimit -v "${memory_kib:-600000}" -s 256 && timeout 300 bash -o pipefail -c "$3") </dev/null >output 2>&1 ||
        status=$?
    grep -Eq -- "$2" output || fail "$3: no '$2' in: $(tail -c 400 output)"
    expect "$3" "$1" "$status"
}

capped 0 'default time limit' "ttt4-analyze moves '26x26 k=5'"
capped 0 'X wins' "ttt4-analyze moves --time 2 -k 3 26x26"
capped 0 'unknown' "ttt4-analyze solve --threads 2 '26x26 k=6'"
capped 0 'tie' "ttt4-analyze solve '26x26 k=26'"
capped 1 'memory limit.*--memory' "ttt4-analyze count -k 3 26x26"
capped 1 'memory limit.*--memory' "ttt4-analyze positions '26x26 k=26'"
capped 1 'limit of [0-9]+ nodes' "ttt4-analyze count --depth 7 -k 3 26x26"
capped 0 '\[676,456300\]' "ttt4-analyze count --depth 2 --json -k 3 26x26"
capped 1 'limit of 10000 nodes' "ttt4-analyze tree --depth 1000 -k 3 26x26"
capped 0 '^677$' "ttt4-analyze tree --depth 1 --time 1 '26x26 k=5' | wc -l"
capped 0 'guess' "printf 'm13\\nhint\\nundo\\nsave game\\nquit\\n' | ttt4-game --board 26x26 -k 5 -o perfect"
capped 0 'Tie!' "ttt4-game --board 26x26 -k 26 -x mcts -o perfect --time 0.002 --menu | tail -n 1"
capped 0 '"games":2' "ttt4-simulation --games 2 --board 26x26 -k 5 -x hard -o easy --json"
capped 1 'No space left' "ttt4-analyze positions 3x4 >/dev/full"
capped 1 'Broken pipe' "ttt4-simulation --games 100000000 --records - | head -n 1"

memory_kib=60000
gigabyte="head -c 1000000000 /dev/zero | tr '\\0' x"
capped 1 'limit of 64 KiB' "{ $gigabyte; printf '\\n3x3\\n'; } | ttt4-analyze moves"
capped 1 'too long' "$gigabyte | ttt4-game"
capped 1 'limit of 64 KiB' "ttt4-game --load <($gigabyte)"
capped 0 '^10000000$' "head -n 10000000 <(yes XOX/XO./O..) | ttt4-analyze moves --json --threads 2 | wc -l"
capped 1 'out of memory' "ttt4-analyze count 4x4"
capped 0 'tie' "ttt4-analyze solve '4x7 k=4'"

memory_kib=16000
capped 0 'unknown|tie' "ttt4-analyze solve --nodes 1500000 '8x8 k=5'"
capped 0 'unknown|tie' "ttt4-analyze solve --nodes 1500000 --threads 2 '8x8 k=5'"

# Whatever the cap, one table leaves room for the next.
for memory_kib in 14000 22000 30000 38000 44000 74000; do
    capped 0 'to move' "ttt4-analyze moves --time 0.3 '6x7 k=4 rules=gravity' '15x15 k=5 moves=h8,h7'"
    capped 0 '"games":1' "ttt4-simulation --games 1 --game connect4 -x mcts -o perfect --time 0.02 --json"
done
