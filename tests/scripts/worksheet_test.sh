#!/bin/bash
# The worksheets: seeded, without their answers, and with keys that are right.
. tests/lib.sh

worksheet() { samples/worksheets/worksheet.sh "$@" >/dev/null; }

# Prints picture number $2 of a page, or the text that describes it.
picture() { grep -o 'base64,[^"]*' "$1" | sed -n "$2s/base64,//p" | base64 -d; }
description() { awk -v n="$2" '/^">/ { on = 0 } on; /^<img/ { on = ++seen == n }' "$1" | sed 's/&lt;/</g; s/&gt;/>/g'; }

worksheet -l en mastermind 5
worksheet -l fr -o 'in French' mastermind 5
worksheet -l en -o again mastermind 5
worksheet -l en mastermind 6
holds cmp mastermind-5.html again/mastermind-5.html
has "$(<'in French/mastermind-5-key.html')" 'lang="fr".*corrigé 5.*Un seul secret'
same "$(grep '<td>' 'in French/mastermind-5-key.html')" "$(grep '<td>' mastermind-5-key.html)"
holds test "$(grep '<td>' mastermind-5.html)" != "$(grep '<td>' mastermind-6.html)"

# The key's replies are those of the worksheet's pairs, whose own are blank.
pairs=$(sed -nE 's/^<tr><td>([A-Z]{4})<td>([A-Z]{4})<td><td>$/\1 \2/p' mastermind-5.html)
same "$(wc -l <<<"$pairs")" 8
same "$(sed -nE 's/^<tr><td>[A-Z]{4}<td>[A-Z]{4}<td>(.)<td>(.)$/\1 \2/p' mastermind-5-key.html)" \
    "$(mm-score <<<"$pairs")"
secrets=$(sed -nE 's/.*colspan="2">([A-Z]*)<.*/\1/p' mastermind-5-key.html)
lacks "$(<mastermind-5.html)" 'colspan="2">[A-Z]'
for game in 1 2 3; do
    clues=$(awk -v n=$game '/class="game"/ { seen++ } seen == n && /^<tr><td>/' mastermind-5.html)
    clues=${clues//<tr><td>/}
    same "$(mm-solve --candidates <<<"${clues//<td>/ }")" "$(sed -n ${game}p <<<"$secrets")"
done

for arguments in '' 'chess 1' 'life' 'life 1/2' '-l de life 1' "mastermind 1$(printf %030d 0)"; do
    subject=$arguments
    # shellcheck disable=SC2086
    run worksheet -o refused $arguments
    same "$status" 2
done
holds test ! -e refused

if [[ ! -x $BUILD/bin/life-render ]]; then
    skip "built without libpng or giflib"
    exit
fi

worksheet -l en life 5
for row in 1 2 3 4; do
    subject="life $row"
    start=$(description life-5.html $row | sed -n 1,7p)
    same "$(description life-5.html $row | tail -n +8 | grep -c '^\.\.\.\.\.\.$')" 18
    same "$(picture life-5-key.html $row)" \
        "$(life-run -n 3 <<<"$start" | life-render --paper --cell 22 --tile 4 --to svg)"
done

worksheet -l en mario 2
lacks "$(<mario-2.html)" 'He (hits|falls|reaches)'
endings=$(grep -E '^<p>He ' mario-2-key.html)
for row in 1 2 3; do
    subject="mario $row"
    level=$(description mario-2.html $row)
    same "$(picture mario-2.html $row)" "$(mario-render --no-path --to svg <<<"$level")"
    same "$(picture mario-2-key.html $row)" "$(mario-render --to svg <<<"$level")"
    run mario-run <<<"$level"
    read -r column _ action < <(printf %s "$out" | tail -n 1)
    expected=flag
    ((status == 0)) || expected="${action/hole*/falls} in column $column\."
    has "$(sed -n ${row}p <<<"$endings")" "$expected"
done
