#!/bin/sh
# What goes into the score? The mean points of each term, over 1,000 levels of each difficulty.
set -eu

for difficulty in 1 2 3; do
    mario-gen -d "$difficulty" --seed 1 --count 1000 | sed "s/^%%.*/%% $difficulty/"
done | mario-score --explain --tsv | LC_ALL=C awk -F '\t' '
    NR == 1 { terms = split($0, name) - 1; next }
    { for (i = 2; i <= terms; i++) sum[i, $1] += $i }
    END {
        printf "%-16s%8s%8s%8s\n", "", "easy", "medium", "hard"
        for (i = 2; i <= terms; i++)
            printf "%-16s%8.1f%8.1f%8.1f\n", name[i],
                sum[i, 1] / 1000, sum[i, 2] / 1000, sum[i, 3] / 1000
    }'
