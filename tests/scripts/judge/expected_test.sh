#!/bin/bash
# The verdicts of tests/submissions/expected.tsv, with a Python from a virtual environment.
. tests/scripts/judge/life_submissions.sh

"$PYTHON" -m venv --system-site-packages --without-pip venv
PYTHON=$PWD/venv/bin/python

for game in life mario mastermind; do
    run ludix-grade "$game" "tests/submissions/$game" --as-is --json -o "$game.json"
    same "$status" 0
done
while IFS=';' read -r game subject verdict criteria _; do
    row=$(grep -F "{\"submission\": \"$subject\"" "$game.json")
    [[ $row == *'is not installed (package'* ]] && skip "$subject needs a compiler" && continue
    has "$row" "\"verdict\": \"($verdict)\""
    for criterion in $criteria; do
        has "$row" "\"$criterion\": \"fail\""
    done
done < <(sed 1d tests/submissions/expected.tsv | tr '\t' ';')
