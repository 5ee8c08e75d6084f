#!/usr/bin/env bash
# Checks against data sets that are not ours to ship, if they lie in ../shared/data:
# uci-endgames.csv (David W. Aha, UCI Machine Learning Repository, CC BY 4.0) and Pascal Pons'
# Connect Four sets; won positions from Gomocup's games; and the cells that Rapfi forbids under renju.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

data=$root/../shared/data
if [[ ! -f $data/uci-endgames.csv ]]; then
    skip "the outside data is not here"
    exit 0
fi
use_main_build

ttt4-analyze moves --json <"$data/uci-endgames.csv" 2>notices | jq -c 'del(.line)' >plain
expect "the header is skipped with a notice" 1 "$(grep -c 'line 1: skipped' notices)"
expect "the endgames' winners" "316 O,626 X,16 tie" \
    "$(jq -r 'select(.over and .reachable).winner' plain | LC_ALL=C sort | uniq -c | awk '{print $1, $2}' | paste -sd,)"
expect "each endgame's label" "$(tail -n +2 "$data/uci-endgames.csv" | cut -d, -f10 | tr -d '\r' | cksum)" \
    "$(jq '.winner == "X"' plain | cksum)"

with_semicolons() { printf '\357\273\277Endgames;;;\r\n;;;\r\n' && sed 's/,/;/g; s/$/\r/'; }
with_quotes() { sed -E 's/[^,]+/"\U&"/g'; }
as_unicode_text() { sed 's/\bb\b//g; s/,/\t/g; s/$/\r/' | iconv -t UTF-16; }
encoding=UTF-8
for form in with_semicolons with_quotes as_unicode_text; do
    [[ $form != as_unicode_text ]] || encoding=UTF-16
    expect "the endgames, $form" "$(cksum <plain)" "$("$form" <"$data/uci-endgames.csv" |
        ttt4-analyze moves --json --encoding $encoding 2>notices | jq -c 'del(.line)' | cksum)"
done

cat "$data"/connect4-{end,middle}.txt >scores
expect "exact Connect Four scores" 2000 "$(cut -d' ' -f1 scores | connect4 | paste - scores |
    awk '$1 == $3 && $2 == $4' | wc -l)"

tail -n +2 "$data/exact-wins.tsv" | awk 'NR % 4 == 0' >claims
expect "wins under exact, which Rapfi claims" "" "$(cut -f1 claims | ttt4-analyze solve --json --nodes 200000 |
    jq -r .winner | paste - claims | awk -F'\t' '$1 == $3 {n++} $1 != $3 && $1 != "unknown" {print}
        END {if (n < 40) print "only " n " are proven"}')"

tail -n +2 "$data/renju-forbidden.tsv" >fouls
expect "the cells that renju forbids" "$(cut -f2 fouls | cksum)" \
    "$(cut -f1 fouls | ttt4-analyze moves --json --nodes 1 2>notices | jq -r '
        [.position | scan("^[^ ]*") | gsub("/"; "") | indices(".")[]] - [.moves[].cell] |
        if length > 0 then join(",") else "-" end' | cksum)"

# A score is the mover's: 0 for a tie, and otherwise 22 less the winner's marks at the end.
expect "the same scores under gravity" "$(cut -d' ' -f2 scores | cksum)" \
    "$(ttt4-analyze moves --json --game connect4 <scores | jq '
        ((.position | [scan("[XO]")] | length) + .plies) as $marks |
        (22 - ($marks / 2 | ceil)) as $size |
        if .winner == "tie" then 0 elif .winner == .to_move then $size else -$size end' | cksum)"
expect "their winners, by the solver" "$(awk '{print ($2 > 0) - ($2 < 0)}' scores | cksum)" \
    "$(ttt4-analyze solve --json --game connect4 <scores |
        jq '({tie: 0, X: -1, O: -1} + {(.to_move): 1})[.winner]' | cksum)"
