#!/bin/sh
# The trainer learns from nothing, replays, goes on from a file, and keeps the library's weights whole.
set -eu
tools=$(cd "$(dirname "$1")" && pwd) weights=$2/lib/gomoku/network/weights.c
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$tools/train" new first examples=600 simulations=8 reuse=4 batch=8 threads=2 rate=3000 >losses
awk 'NR == 1 {policy = $4 + 0} END {exit !($4 + 0 < policy / 2)}' losses

for name in one other; do "$tools/train" more $name examples=20 simulations=8 batch=8 threads=2 >/dev/null; done
cmp one other
"$tools/train" export one >changed.c
if cmp -s changed.c "$weights"; then exit 1; fi
"$tools/train" more same examples=1 simulations=8 batch=8 rate=0 >/dev/null
"$tools/train" export same | cmp - "$weights"
"$tools/tune" match network=first count=50 nodes=10 | grep ': no better$'

"$tools/train" new first 2>&1 | grep 'would replace'
"$tools/train" more losses 2>&1 | grep 'no network in'
"$tools/train" more one simulations=7 2>&1 | grep 'bad number'
