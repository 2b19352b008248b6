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
eval "set -- $parts_rest"

game='' options='' depth=''
while [ $# -gt 0 ]; do
    case $1 in
    --no-repeat | --consistent | --*=*) words=1 value=${1#*=} option=$(parts_quote "$1") ;;
    *) words=2 value=${2-} option=$(parts_quote "$1" "${2-}") ;;
    esac
    case ${1%%=*} in
    --pegs | --colors | --colours | --alphabet | --no-repeat) game=$game$option ;;
    --consistent | --max-memory) options=$options$option ;;
    --max-depth) depth=$value ;;
    *) parts_fail "unknown option '$1'; try --help" ;;
    esac
    [ -n "$value" ] || parts_fail "$1 needs a value"
    shift "$words"
done
case $depth in
least) ;;
*[!0-9]*) parts_fail "--max-depth needs a whole number, or 'least'" ;;
esac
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

# usage: search DEPTH
# Adds a part for each turn to the list, and runs them. An empty DEPTH means no limit. Under a
# limit, status 1 means that it cannot be met, which is an answer too.
search() {
    first=$(($(wc -l <"$parts_list") + 1))
    command="mm-tree -j 1 --strategy optimal --after -$game$options"
    [ -z "$1" ] || command="$command --max-depth $1 || { [ \$? = 1 ] && echo impossible; }"
    while read -r turn; do
        printf '%s\n' "echo $turn | $command"
    done <"$parts_work/turns" >>"$parts_list"
    parts_run
}

# Prints an opening's tree, with each part indented under its reply. It fails if one is impossible.
merge() {
    cat "$parts_work/header" && echo "$1" || exit 2
    number=$first
    while read -r guess black white; do
        if [ "$guess" = "$1" ]; then
            part=$(parts_file "$number")
            [ "$(cat "$part")" != impossible ] || return 1
            sed "1,/^after /d; s/^[^ ]/$black $white -> &/; s/^/  /" "$part" || exit 2
        fi
        number=$((number + 1))
    done <"$parts_work/turns"
}

# usage: print_best DEPTH
# Prints the best tree within that depth and exits, or returns if there is none.
print_best() {
    search "$1"
    least=''
    while read -r opening; do
        merge "$opening" >"$parts_work/merged.tree" || continue
        mm-tree --verify "$parts_work/merged.tree" ${1:+--max-depth "$1"} >"$parts_work/summary" ||
            exit 2
        total=$(sed -n 's/^total //p' "$parts_work/summary")
        if [ -z "$least" ] || [ "$total" -lt "$least" ]; then
            least=$total
            mv "$parts_work/merged.tree" "$parts_work/best.tree"
        fi
    done <"$parts_work/openings"
    [ -n "$least" ] || return 0
    cat "$parts_work/best.tree"
    exit
}

: >"$parts_list"
if [ "$depth" = least ]; then
    # The depth belongs to the whole game: a part that could finish sooner must not, if a longer
    # game lowers its total. So every part gets the same depth, which grows until a tree meets it.
    depth=1
    while :; do
        print_best "$depth"
        depth=$((depth + 1))
    done
fi
print_best "$depth"
echo "${0##*/}: no strategy meets --max-depth" >&2
exit 1
