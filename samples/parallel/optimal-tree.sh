#!/bin/sh
# usage: optimal-tree.sh [--work FOLDER] [--sshloginfile FILE] [--jobs N] [OPTION...]
#
# Prints the tree of `mm-tree --strategy optimal OPTION...`, searched as one part for each opening
# and first reply. The options are --pegs, --colors, --alphabet, --no-repeat, --consistent,
# --max-depth and --max-memory. The exit status is 1 if no tree meets --max-depth.
set -eu
# shellcheck source=samples/parallel/lib.sh
. "$(dirname "$0")/lib.sh"
parts_options "$@"
shift "$parts_shift"

game='' search=''
while [ $# -gt 0 ]; do
    case $1 in
    --no-repeat | --consistent | --*=*) words=1 option=$(parts_quote "$1") ;;
    *) words=2 option=$(parts_quote "$1" "${2-}") ;;
    esac
    case ${1%%=*} in
    --pegs | --colors | --alphabet | --no-repeat) game=$game$option ;;
    --consistent | --max-depth | --max-memory) search=$search$option ;;
    *) parts_fail "unknown option '$1'; try --help" ;;
    esac
    [ $# -ge "$words" ] || parts_fail "$1 needs a value"
    shift "$words"
done
eval "set -- $game"

# The simplest strategy gives a header for the merged trees, and refuses a game that is too large.
mm-tree "$@" --strategy simple -o "$parts_work/simple.tree"
sed '/^repeats /q' "$parts_work/simple.tree" >"$parts_work/header"
mm-gen "$@" --all >"$parts_work/codes"

# Swapping colours or pegs changes nothing, so one opening stands for all that repeat their colours
# alike: RRRR, RRRB, RRBB, RRBJ and RBJV.
awk '{
    split("", seen)
    split("", times)
    for (peg = 1; peg <= length($0); peg++)
        times[++seen[substr($0, peg, 1)]]++
    shape = ""
    for (n = 1; n in times; n++)
        shape = shape " " times[n]
    if (!shapes[shape]++)
        print
}' "$parts_work/codes" >"$parts_work/openings"

while read -r opening; do
    mm-score "$@" "$opening" <"$parts_work/codes" | sort -u -k 1,1n -k 2,2n |
        sed "\$d; s/^/$opening /" # the last reply is the win
done <"$parts_work/openings" >"$parts_work/turns"

# Status 1 means that the depth cannot be met. That is an answer too, and leaves an empty part.
while read -r turn; do
    printf '%s\n' "echo $turn | mm-tree -j 1 --strategy optimal --after -$game$search || [ \$? = 1 ]"
done <"$parts_work/turns" >"$parts_list"
parts_run

# Prints an opening's tree, with each part indented under its reply. It fails if one is empty.
merge() {
    cat "$parts_work/header"
    echo "$1"
    number=0
    while read -r guess black white; do
        number=$((number + 1))
        [ "$guess" = "$1" ] || continue
        [ -s "$(parts_file "$number")" ] || return 1
        sed "1,/^after /d; s/^[^ ]/$black $white -> &/; s/^/  /" "$(parts_file "$number")"
    done <"$parts_work/turns"
}

least=''
while read -r opening; do
    merge "$opening" >"$parts_work/merged.tree" || continue
    mm-tree --verify "$parts_work/merged.tree" -o "$parts_work/summary" || exit 2
    total=$(sed -n 's/^total //p' "$parts_work/summary")
    if [ -z "$least" ] || [ "$total" -lt "$least" ]; then
        least=$total
        mv "$parts_work/merged.tree" "$parts_work/best.tree"
    fi
done <"$parts_work/openings"

if [ -z "$least" ]; then
    echo "${0##*/}: no strategy meets --max-depth" >&2
    exit 1
fi
cat "$parts_work/best.tree"
