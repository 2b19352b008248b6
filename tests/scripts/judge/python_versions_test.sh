#!/bin/bash
# Each part of the driver works on the oldest Python and on the newest, which these variables name.
. tests/scripts/judge/mm_games.sh

# usage: reports CHECKER FILE PATTERN
reports() {
    subject="$2 with $PYTHON"
    run "$1" --seed 1 --submission "tests/submissions/$2"
    has "${out//$'\n'/ }" "$3"
}

for name in PYTHON39 PYTHON314; do
    [[ ${!name:-} ]] || { skip "$name is not set" && continue; }
    export PYTHON=${!name}
    reports mm-check mastermind/dialogue.py 'verdict pass .* method played'
    reports mm-check mastermind/two-functions.py 'verdict wrong mistake double-counted'
    reports life-check life/no-literal-three.py 'verdict pass'
    reports mario-check mario/quotes-in-comment.py 'verdict pass'
    gives 'pass none' game.py <<<"$WINDOW"
    has "$out" 'method window'
done
