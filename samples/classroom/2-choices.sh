#!/bin/sh
# Does the number of turns follow the size of the level, or the user's choices?
set -eu

build() {
    echo "%% $1"
    shift
    printf '%s\n' "$@"
}

{
    build small 1 A 2 F 1 A 1 A 1 FIN
    build large 1 A 10 F 10 A 10 A 10 FIN
    build clumsy 1 A 2 NL X F 1 A 1 B 1 U FIN A 1 FIN
} | mario-replay --tsv | cut -f 1-5,7
