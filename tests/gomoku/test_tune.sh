#!/bin/sh
# The tuning tool learns, tells a worse player from an equal one, and refuses damaged input.
set -eu
tune=$(cd "$(dirname "$1")" && pwd)/tune weights=$2/lib/gomoku/weights.c
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$tune" games judge=patterns count=48 nodes=20 >played
"$tune" fit count=0 weights="$weights" <played >same.c
cmp same.c "$weights"

sed 's/[0-9][0-9]*/0/g' "$weights" >zero.c
"$tune" fit count=4 weights=zero.c <played 2>passes >/dev/null
awk 'NR == 1 {error = $5; surprise = $10} END {exit !($5 < error && $10 < surprise)}' passes

"$tune" match count=12 threads=2 nodes=20 | grep -F '24 games: 50.0% +- 0.0'
"$tune" match judge=patterns count=50 nodes=10 weights=zero.c | grep ': no better$'
"$tune" parameters count=2 nodes=10 | grep ' futility=[0-9]'
test "$("$tune" openings count=3 nodes=50 | grep -cE '^([a-o][0-9]+){3,8}$')" = 3
echo '15 5 1 2 2  7 0 0  7 0 0' | "$tune" fit 2>&1 | grep 'illegal move'
