#!/bin/sh
# usage: solver.sh [SEED [OPTION...]]
#
# Wins a game against a hidden secret, and prints its transcript. The options are those of the
# game, such as --pegs 5. The breaker sees only the transcript; the secret stays with the referee.
set -eu

seed=${1-$$}
[ $# -eq 0 ] || shift

referee() {
    mm-score "$@" "$(mm-gen "$@" --seed "$seed")" "$guess"
}

transcript=''
# After a win, mm-solve has no next guess.
while guess=$(printf '%s' "$transcript" | mm-solve "$@" --next) || exit; [ -n "$guess" ]; do
    transcript="$transcript$guess $(referee "$@")
"
done
printf '%s' "$transcript"
