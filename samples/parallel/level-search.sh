#!/bin/sh
# usage: level-search.sh [--work FOLDER] [--sshloginfile FILE] [--jobs N]
#                        [--seed N] [--start I] [--count N] [--slice N] [--top N]
#                        [MARIO-GEN OPTION...]
#
# Scores --count levels (10000, of seed 1) in parts of --slice (1000), and prints the --top (10).
# To see level I again: mario-gen OPTION... --seed N --start I
set -eu
# shellcheck source=samples/parallel/lib.sh
. "$(dirname "$0")/lib.sh"
# shellcheck source=samples/parallel/slices.sh
. "$(dirname "$0")/slices.sh"
parts_options "$@"
eval "set -- $parts_rest"
slices_options "$@"

slices_list mario-gen 'mario-score --tsv' >"$parts_list"
parts_run
slices_best 2 # the score
