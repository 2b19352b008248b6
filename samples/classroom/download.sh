#!/bin/bash
# usage: download.sh [fr]
# Makes download.zip and worksheet.csv as Moodle would, for four teams on the Mario assignment.
set -euo pipefail
builder=$(dirname "$0")/../grading/mario/team-1/builder.py
class=$(mktemp -d)
trap 'rm -r "$class"' EXIT

# usage: hand_in NAME NUMBER SED-SCRIPT
hand_in() {
    local folder=$class/$1_$2_assignsubmission_file
    mkdir "$folder"
    sed "$3" "$builder" >"$folder/mario.py"
    echo '%PDF-1.4' >"$folder/report.pdf"
}

# The Owls never show the level, and the Robins do. The Wrens renamed what the Owls wrote.
hand_in Owls 101 ''
hand_in Robins 102 '/^while True/a\    print(*map("".join, lignes), sep="\\n")'
hand_in Wrens 103 's/lignes/rangs/g; s/# Plus/# Quand/'
"${PYTHON:-python3}" -m zipfile -c download.zip "$class"/*

headings='Identifier,"Full name",Grade,"Maximum grade","Feedback comments"' maximum=20.00
if [[ ${1-} == fr ]]; then
    headings='Identifiant,"Nom complet",Note,"Note maximale","Feedback par commentaires"'
    maximum='"20,00"'
fi
cat >worksheet.csv <<END
$headings
"Participant 101",Owls,,$maximum,
"Participant 102",Robins,,$maximum,
"Participant 103",Wrens,,$maximum,
"Participant 104",Herons,,$maximum,
END
