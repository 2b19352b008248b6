#!/bin/sh
# Do those odds make a level harder? How many of 1,000 unchecked levels Mario finishes, and his
# exact chance in one fixed level, where nothing but the odds changes.
set -eu

level=$(dirname "$0")/../mario/gamble.txt

printf 'difficulty\tfinished\tgamble.txt\n'
for difficulty in 1 2 3; do
    finished=$(mario-gen -d "$difficulty" --unchecked --seed 1 --count 1000 |
        mario-run --summary | grep -c '^finished yes')
    chance=$(mario-run --odds -d "$difficulty" "$level" | sed -n 's/^probability //p')
    printf '%s\t%s/1000\t%s\n' "$difficulty" "$finished" "$chance"
done
