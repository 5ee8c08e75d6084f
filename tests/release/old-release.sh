#!/usr/bin/env bash
# What was built and stored with release 0.1.0 still works. Its programs run under AddressSanitizer
# on today's library, and on a copy in which every sized struct has grown; today's programs open its
# files. Each must give the answers that the release gives.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

commit=fbd3d6d37d2fc6b7abc5bca627b2ed8428eefff8
if ! git -C "$root" cat-file -e "$commit" 2>/dev/null; then
    skip "this checkout lacks the history that holds release 0.1.0"
    exit 0
fi
client=$root/tests/release/old_client.c
python=$(python3 -c 'import sys; print(sys.executable)')

# build TREE OPTION...
build() {
    quietly meson setup "$1/build" "$1" --buildtype=debug -Db_sanitize=address \
        -Ddefault_library=shared -Dtests=disabled -Dman=disabled "${@:2}"
    quietly ninja -C "$1/build"
}

# Each of the next three uses the programs on the PATH.
store_files() {
    printf '%s\n' 9 a 5 'save 4x4.save' quit | ttt4-game
    printf '%s\n' 5 1 'save first-o.save' quit | ttt4-game --board 3x3 --first O
    printf '%s\n' h8 a15 o1 'save gomoku.save' quit | ttt4-game --board 15x15 -k 5
    printf '%s\n' 2 'save one-row.save' quit | ttt4-game --position 'X...O.... k=2 turn=O'
    ttt4-simulation --games 50 --board 6x7 -k 4 --first O --seed 1 --records records.txt
    ttt4-analyze positions --unique 3x3 >classes.txt
    ttt4-analyze positions 1x4 >one-row.txt
    cut -f1 "$scratch/release/tests/data/format1.tsv" >saves.txt
    cp "$scratch/release/tests/data/scored.tsv" .
    printf '\357\273\277Boards;;\r\n;;\r\nx;o;;;x;;;;;won\r\n"X";"O";b;b;b;b;b;b;b;open\r\n' >sheet.txt
    printf '# notes\n"XO-/-X-/___ k=3"\tnote\n\n3X3 MOVES=B2,a1\r' | iconv -t UTF-16 >utf-16.txt
}

# Later releases may add JSON keys, and choose otherwise among equal moves.
open_files() {
    local file
    for file in files/*.save; do
        printf '%s\n' 'save again' undo 'save undone' quit | ttt4-game --load "$file" >/dev/null
        cat again undone
    done
    for file in files/*.{txt,tsv}; do
        ttt4-analyze moves --json <"$file" | jq -c '[.line, .position, .to_move, .over, .reachable,
            .winner, .plies, (.moves[] | [.cell, .name, .winner, .plies, .best])]'
    done
}

run_programs() {
    ttt4-analyze solve --json --threads 2 '5x5 k=4' | jq -c '[.position, .winner]'
    ttt4-analyze count --json 3x3 | jq -c '[.positions, .classes, .games, .x_wins, .o_wins, .ties]'
    ttt4-analyze count --json --depth 3 --board 3x3 -k 2 x,o,,,,,,, | jq -c .perft
    ttt4-analyze positions --sample 20 --seed 1 3x3 | sort -u | wc -l
    ttt4-analyze tree --json XOX/.O./.X. | jq -c '[.position, .path, .winner, .plies, .best]'
    ttt4-simulation --json | jq -c '[.test, .winner, .passed]' | sed -n 1,21p
    ttt4-simulation --json --games 3 --board 3x3 -x perfect -o perfect --seed 1 |
        jq -c '[.games, .x_wins, .o_wins, .ties, .seed, .shares, .mean_length, .lengths]'
    printf '%s\n' hint 1 5 2 6 3 | ttt4-game | grep -E ':W|Win'
    ttt4-analyze positions --u --un --m 1 3x3 | wc -l
    ttt4-game --m -x perfect -o perfect | tail -n 1
    ttt4-game --menu -x perfect -o mcts --seed 1 | tail -n 1
}

run_samples() {
    local samples=release/build/examples
    ./old_client
    printf '%s\n' {1..9} {a..g} | $samples/hello | grep -c '^Result: '
    $samples/nim 1 2 3 | sed -n 1p
    $samples/connect4 --check
    printf '%s\n' 121212 4455 | $samples/connect4
    $samples/worker
    LD_PRELOAD=$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc \
        "$python" release/examples/best_move.py 'XO./.X./... turn=X' | cut -d' ' -f1
}

# answers PROGRAMS LIBRARY: one tree's programs, and the release's samples, on another's library.
# It is a shell of its own, so that it stops at a failure even where its status is tested.
export -f open_files run_programs run_samples
answers() {
    PATH=$scratch/$1/build/examples:$PATH LD_LIBRARY_PATH=$scratch/$2/build/lib python=$python \
        bash -euo pipefail -c 'run_samples; run_programs; open_files' >"$1-on-$2" 2>messages
}

# agree WHAT PROGRAMS LIBRARY
agree() {
    answers "$2" "$3" || fail "$1: $(tail -n 80 messages)"
    diff release-on-release "$2-on-$3" >difference || fail "$1: $(head -n 20 difference)"
    echo "ok: $1"
}

# is_caught WHAT LIBRARY MESSAGE
is_caught() {
    if answers release "$2"; then fail "$1: it passed"; fi
    grep -q "$3" messages || fail "$1: no '$3' in: $(cat messages)"
    echo "ok: $1"
}

for tree in release release-grown; do
    mkdir "$tree"
    git -C "$root" archive "$commit" | tar -C "$tree" -x
done
copy_tree today
copy_tree grown
expect "each sized struct is declared as one" "$(sized_structs today)" \
    "$(grep -rhoP '^DECLARE_SIZED\(\K\w+' today/lib | sort -u)"
expect "the old client uses each of the release's" "$(sized_structs release)" \
    "$(grep -oP '(NEW|ARRAY_OF|sizeof)\(\Kttt4_\w+' "$client" | sort -u)"
grow_structs grown
grow_structs release-grown
expect "each has grown" "$(sized_structs today | wc -l)" "$(cat grown/include/ttt4/*.h | grep -c ' later;')"

build release
build today
build grown -Dexamples=disabled
build release-grown -Dexamples=disabled
gcc -g -fsanitize=address -Irelease/include "$client" -Lrelease/build/lib -lttt4 -o old_client
mkdir files
(cd files && PATH=$scratch/release/build/examples:$PATH && store_files) >messages 2>&1
answers release release || fail "the release itself: $(tail -n 80 messages)"

expect "the programs take the library that they are given" 1 \
    "$(LD_LIBRARY_PATH=grown/build/lib ldd release/build/examples/ttt4-game | grep -c '=> grown/')"
agree "the release's programs run on today's library" release today
agree "and on one whose structs have all grown" release grown
agree "today's programs open the release's files" today today
agree "and run on the grown library too" today grown

is_caught "the release's own size check fails here when a field is added" release-grown \
    TTT4_ERR_STRUCT_SIZE
sed -i 's/size < other_size ? size : other_size/size/' grown/lib/core/sized.c
quietly ninja -C grown/build
is_caught "so does a library that goes past the caller's size" grown heap-buffer-overflow
