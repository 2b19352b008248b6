#!/bin/sh
# Is a higher score always a harder run? Two levels that say no, drawn one character to a cell.
set -eu

show() {
    level=$(mario-gen --seed 1 "$@")
    echo "mario-gen --seed 1 $*"
    echo "$level" | sed 's/\[\(.\)\]/\1/g; s/ /./g'
    score=$(echo "$level" | mario-score)
    leaps=$(echo "$level" | mario-run | awk '/leap/ { n++ } END { print n + 0 }')
    holes=$(echo "$level" | mario-run --summary | sed -n 's/^holes //p')
    echo "score $score, leaps $leaps, holes $holes"
}

show -d 1 --width 40 --height 8
show -d 3 --width 14 --height 3
