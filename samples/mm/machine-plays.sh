#!/bin/sh
# usage: machine-plays.sh [SEED [OPTION...]]
# Lets mm-solve break the secret that mm-play keeps, and prints the game.
# The options, such as --pegs 5 or --tries 4, go to both.
set -eu

seed=${1:-1}
[ $# -eq 0 ] || shift

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
mkfifo "$folder/replies"

# A pipe carries the guesses one way, and the named pipe brings the replies back.
status=0
# shellcheck disable=SC2094 # Reading and writing one named pipe is the point.
mm-solve --ask "$@" <"$folder/replies" |
    mm-play --seed "$seed" --log "$folder/game" "$@" >"$folder/replies" || status=$?
[ ! -f "$folder/game" ] || cat "$folder/game"
exit "$status"
