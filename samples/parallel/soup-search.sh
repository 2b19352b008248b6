#!/bin/sh
# usage: soup-search.sh [--work FOLDER] [--sshloginfile FILE] [--jobs N] [--census]
#                       [--seed N] [--start I] [--count N] [--slice N] [--top N]
#                       [LIFE-GEN OPTION...]
#
# Runs --count random soups (10000, of seed 1) in parts of --slice (1000), and prints the --top (10)
# that take longest to settle. They are 16x16 and on the plane, unless the options say otherwise.
# With --census it prints what they end as: every object, or the --top commonest, and the first
# soup that holds it.
# To see soup I again: life-gen --size 16x16 --topology plane --seed N --start I
set -eu
# shellcheck source=samples/parallel/lib.sh
. "$(dirname "$0")/lib.sh"
# shellcheck source=samples/parallel/slices.sh
. "$(dirname "$0")/slices.sh"

census=''
for word; do
    shift
    if [ "$word" = --census ]; then census=yes; else set -- "$@" "$word"; fi
done
parts_options "$@"
eval "set -- $parts_rest"
slices_options ${census:+--top=1000000000} "$@"
soups='life-gen --size 16x16 --topology plane --to rle'

if [ -z "$census" ]; then
    slices_list "$soups" 'life-run -j 1 --summary --tsv' >"$parts_list"
    parts_run
    slices_best 3 # the generation where the soup's fate begins
    exit
fi

slices_list "$soups" 'life-census -j 1 --examples 1 --tsv' >"$parts_list"
parts_run
slices_rows >"$parts_work/rows"
# The parts are in order, so the first example of an object is the first soup that holds it.
printf 'count\tapgcode\tname\tfirst\n'
awk -F '\t' '
    !($3 in count) { rest[$3] = $4 FS $5 }
    { count[$3] += $2 }
    END { for (code in count) printf "%.0f\t%s\t%s\n", count[code], code, rest[code] }
' "$parts_work/rows" | slices_sort -k 1,1nr -k 2,2
