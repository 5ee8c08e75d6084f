#!/usr/bin/env bash
# The manual's recipe for a long proof, killed halfway and resumed.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

use_main_build
export PARALLEL_HOME=$scratch/parallel-home TMPDIR=$scratch
recipe=$(sed -n '/^## Long proofs/,/^```$/p' "$root/docs/certificates.md" | sed '1,/^```sh/d;$d')
[[ $recipe == *parallel*join*ttt4-check* ]] || fail "the manual has no recipe"

# From a part halfway on, this stand-in starts the real program on a proof that cannot end.
mkdir slow
cat >slow/ttt4-analyze <<END
#!/usr/bin/env bash
if [[ \$1 == solve && \$(basename "\$3" .proof) -gt 4 ]]; then
    echo \$\$ >>stuck
    exec "$root/build/examples/ttt4-analyze" solve --proof "\$3" "9x9 k=5"
fi
exec "$root/build/examples/ttt4-analyze" "\$@"
END
chmod +x slow/ttt4-analyze

PATH=$scratch/slow:$PATH setsid bash -ec "$recipe" >first.log 2>&1 &
group=$!
until [[ -s stuck ]] && grep -qw '^1' 4x7-parts.log; do
    kill -0 "$group" || fail "the recipe ended before it was killed: $(<first.log)"
    sleep 0.1
done
sleep 0.5
# GNU parallel gives each job a process group of its own.
kill -KILL -- "-$group"
wait "$group" 2>/dev/null || true
sleep 0.5
xargs kill -KILL <stuck 2>/dev/null || true

done_before=$(find 4x7-parts -type f | wc -l)
((done_before > 0 && done_before < $(wc -l <4x7-parts.txt))) || fail "it was not killed halfway"
for part in 4x7-parts/*; do ttt4-check "$part" >/dev/null; done
expect "the kill left no half file" "" "$(find 4x7-parts -name '.*' -type f)"
first_part=$(stat -c '%i %y' 4x7-parts/1.proof)

expect "the resumed recipe proves the tie" "......./......./......./....... k=4: tie" "$(bash -ec "$recipe")"
expect "it did each part" "$(wc -l <4x7-parts.txt)" "$(find 4x7-parts -type f | wc -l)"
expect "it kept the parts that were done" "$first_part" "$(stat -c '%i %y' 4x7-parts/1.proof)"
expect "no two recipes share a log" "" "$(grep -oE -- '--joblog [^ ]+' "$root/docs/certificates.md" | sort | uniq -d)"
