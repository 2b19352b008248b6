#!/bin/sh
# How does the difficulty change the odds of a random block? Percentages of 20,000 draws.
set -eu

printf 'difficulty\t[#]\t[ ]\t[^]\t[>]\t[<]\n'
for difficulty in 1 2 3; do
    # Line 8 needs 8 random blocks, so the top line of an 8 by 8 level holds nothing else.
    mario-gen -d "$difficulty" --width 8 --height 8 --unchecked --seed 1 --count 2500 |
        LC_ALL=C awk -v difficulty="$difficulty" '
            top { for (i = 2; i < length($0); i += 3) { seen[substr($0, i, 1)]++; draws++ } }
            { top = /^%%/ }
            END {
                printf "%s", difficulty
                for (i = 1; i <= 5; i++)
                    printf "\t%.1f", 100 * seen[substr("# ^><", i, 1)] / draws
                print ""
            }'
done
