#!/usr/bin/env bash
# The two promises: each release's C samples compile and run with today's headers and library, and
# what it stored still opens. Both come from the release's own commit. The web stage opens links.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

releases=(fbd3d6d37d2fc6b7abc5bca627b2ed8428eefff8 84c34a62e3681d39a2af738681de9aae3b862a2d)
use_main_build
shopt -s nullglob

compile() {
    cc -std=gnu11 -Werror=implicit-function-declaration -I"$root/include" "$1" \
        "$root/build/lib/libttt4.a" -pthread -lm -o sample
}

# A block under a comment is part of a file in examples/, and is no program by itself.
run_samples() {
    local sample count=0
    awk '/^```c$/ && last !~ /^<!--/ {file = "block" ++n ".c"; next}
         /^```output$/ && made {file = made ".out"; next}
         /^```/ {made = file; file = ""} file {print >file} {last = $0}' README.md docs/*.md
    for sample in block*.c; do
        compile "$sample"
        ./sample >printed </dev/null
        count=$((count + 1))
        [[ -f $sample.out ]] || continue
        matches "$(<"$sample.out")" "$(<printed)" || fail "$1: $(cat "$sample" printed)"
    done
    for sample in examples/*.c; do compile "$sample"; done
    echo "ok: $1: $count samples of the manual run, and those of examples/ compile"
}

open_files() {
    local saved position _ file count=0
    while IFS=$'\t' read -r saved position _; do
        echo "$saved" >game.save
        ttt4-analyze solve --json --nodes 1 <game.save >read.json
        [[ $(jq -r .position read.json) == "$position" ]] || fail "$1: $saved"
        quietly bash -c "printf 'save again.save\nquit\n' | ttt4-game --load game.save"
        # A finished game ends before it can be saved again.
        [[ $(jq .over read.json) == true ]] || cmp game.save again.save
        rm -f again.save
        count=$((count + 1))
    done < <(tail -qn +2 tests/data/format?.tsv)
    for file in tests/data/certificates/*.proof; do
        ttt4-check "$file" >/dev/null
        count=$((count + 1))
    done
    echo "ok: $1: $count stored files open"
}

for commit in "${releases[@]}"; do
    if ! git -C "$root" cat-file -e "$commit" 2>/dev/null; then
        skip "this checkout lacks release $commit"
        continue
    fi
    mkdir "$scratch/$commit"
    cd "$scratch/$commit"
    git -C "$root" archive "$commit" | tar -x
    run_samples "${commit:0:7}"
    open_files "${commit:0:7}"
done
