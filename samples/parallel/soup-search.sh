#!/bin/sh
# usage: soup-search.sh [--work FOLDER] [--sshloginfile FILE] [--jobs N]
#                       [--seed N] [--count N] [--slice N] [--top N] [LIFE-GEN OPTION...]
#
# Runs --count random soups (10000, of seed 1) in parts of --slice (1000), and prints the --top (10)
# that take longest to settle. They are 16x16 and on the plane, unless the options say otherwise.
# To see soup I again: life-gen --size 16x16 --topology plane --seed N --start I
set -eu
# shellcheck source=samples/parallel/lib.sh
. "$(dirname "$0")/lib.sh"
# shellcheck source=samples/parallel/slices.sh
. "$(dirname "$0")/slices.sh"
parts_options "$@"
shift "$parts_shift"
slices_options "$@"

slices_list 'life-gen --size 16x16 --topology plane --to rle' 'life-run -j 1 --summary --tsv' \
    >"$parts_list"
parts_run
slices_best 3 # the generation where the soup's fate begins
