#!/usr/bin/env bash
# Runs every sample in the README and docs/, in a clone of the last commit. By a block's language:
#   sh        its commands must succeed
#   console   the commands after "$ " must print the other lines, where [...] is any text
#   c         it must compile and succeed, and print the "output" block that follows it, if any
#   text      it is a diagram, a format or a very long run, and is not run
#   pycon     it is a Python session, which the python stage runs
# A block under a comment that names a file must stand in that file, which other tests run.
# shellcheck source=tests/release/common.sh
source "$(dirname "$0")/common.sh"

# The samples' builds find what the other stages have compiled.
if has ccache; then CCACHE_DIR=$(ccache --get-config cache_dir) && export CCACHE_DIR; fi
export HOME=$scratch/home
mkdir "$HOME"
git clone -q "$root" clone
cd clone
PATH=$PWD/build/examples:$PATH
export PKG_CONFIG_PATH=$HOME/.local/lib/pkgconfig LD_LIBRARY_PATH=$HOME/.local/lib

# A game that a sample starts is left at once.
run_commands() { bash -e -c "$1" <<<quit 2>&1; }

check_block() {
    local language=$1 block=$2 file=$3
    if [[ -n $file ]]; then
        output="it differs from $file"
        [[ $(<"$file") == *"$block"* ]]
        return
    fi
    case $language in
    sh)
        # The test stage is this very command, so one suite will do here.
        output=$(run_commands "$(sed -E 's|^scripts/test( +#.*)?$|scripts/test --suite reader|' <<<"$block")")
        ;;
    console)
        # A command goes on over lines that are indented by four spaces after a | or a backslash.
        local split='/^\$ / || goes_on {goes_on = /[|\\]$/; sub(/^\$ /, ""); if (commands) print; next} !commands'
        output=$(run_commands "set +e; $(awk -v commands=1 "$split" <<<"$block")") || true
        matches "$(awk "$split" <<<"$block")" "$output"
        ;;
    c)
        echo "$block" >sample.c
        # shellcheck disable=SC2016 # expanded by the inner shell
        output=$(run_commands 'cc -Wall -Wextra -Werror sample.c $(pkg-config --cflags --libs ttt4) && ./a.out')
        ;;
    output) matches "$block" "$output" ;;
    text | pycon) ;;
    *) output="no rule for a block of '$language'" && return 1 ;;
    esac
}

for page in README.md docs/*.md; do
    count=0 is_inside=false file=
    while IFS= read -r line; do
        if [[ $line == '```' ]] && $is_inside; then
            check_block "$language" "${block%$'\n'}" "$file" || fail "$page:"$'\n'"$block--- gave:"$'\n'"$output"
            count=$((count + 1)) is_inside=false file=
        elif $is_inside; then
            block+=$line$'\n'
        elif [[ $line == '```'* ]]; then
            language=${line#'```'} block='' is_inside=true
        elif [[ $line =~ ^'<!-- '([^ ]+)' -->'$ ]]; then
            file=${BASH_REMATCH[1]}
        fi
    done <"$page"
    for link in $(grep -oE '\]\([^)#:]+[)#]' "$page" | tr -d ']()#'); do
        [[ -e $(dirname "$page")/$link ]] || fail "$page links to $link, which is missing"
    done
    echo "ok: $page, $count blocks"
done
