#!/bin/sh
# How many turns does the main loop take to build 3 lines of 10 blocks?
set -eu

# The answers that build the level in additions of $1 blocks.
answers() {
    echo 1
    for ending in NL NL FIN; do
        for _ in $(seq $((10 / $1))); do
            printf 'F\n%s\n' "$1"
        done
        echo "$ending"
    done
}

for size in 10 5 2 1; do
    echo "%% by $size"
    answers "$size"
done | mario-replay --tsv | cut -f 1,2,7,8
