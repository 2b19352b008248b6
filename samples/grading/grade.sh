#!/bin/sh
# usage: grade.sh life|mastermind|mario FOLDER [OPTION...]
# Grades every submission in FOLDER into one table with tabs; the advice goes to standard error.
# A submission is a Python file, or a folder that holds main.py or a single Python file.
#
#   life        a Pygame program with prochaine_etape(grille); options go to life-check
#   mastermind  a program that takes SECRET GUESS and prints two numbers; options go to mm-check
#   mario       the level builder, which is typed a few dialogues and must save the right level
#
# The programs run with all your rights. Read them first, or grade in a container.
set -eu

case ${1-}:$# in
*:1) assignment= ;;
life:* | mastermind:* | mario:*) assignment=$1 ;;
*) assignment= ;;
esac
if [ -z "$assignment" ] || [ ! -d "$2" ]; then
    echo "usage: $0 life|mastermind|mario FOLDER [OPTION...]" >&2
    exit 2
fi
folder=$(cd -- "$2" && pwd)
shift 2
here=$(cd -- "$(dirname -- "$0")" && pwd)
python=${PYTHON:-python3}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 2' HUP INT TERM

# Sets $program, which stays empty if the submission has none.
find_program() {
    program=
    if [ -f "$1/main.py" ]; then
        set -- "$1/main.py"
    elif [ -d "$1" ]; then
        set -- "$1"/*.py
    fi
    if [ $# -eq 1 ] && [ -f "$1" ]; then program=$1; fi
}

# usage: check COMMAND...
# Prints the verdict, mistake and detail of a checker's report. A fixed seed is fair to everyone.
check() {
    checker=$1
    shift
    "$checker" --tsv --seed 1 "$@" >"$scratch/report" || [ $? -eq 1 ] || exit 2
    sed 1d "$scratch/report" | cut -f 2,3,6
}

# usage: dialogue NAME ANSWERS LEVEL
# LEVEL is what niveau.txt must hold: the top line first, / between lines, and ? for any block.
dialogue() {
    rm -f "$scratch/niveau.txt"
    status=0
    echo "$2" | tr ' ' '\n' |
        (cd "$scratch" && timeout -k 1 5 "$python" "$program" >/dev/null) || status=$?
    pattern=$(printf %s "$3" | sed 's/[^/]/\\[&\\]/g; s/\^/\\^/g; s/?/[# ^><]/g')
    if [ $status -eq 124 ] || [ $status -eq 137 ]; then
        verdict=timeout
    elif [ $status -ne 0 ]; then
        verdict=crash
    elif ! mario-score "$scratch/niveau.txt" >/dev/null; then
        verdict=unreadable
    elif tr -d '\r' <"$scratch/niveau.txt" | sed 's/ *$//; /^$/d' | paste -s -d / - |
        grep -qx "$pattern"; then
        return 0
    else
        verdict=wrong
    fi
    printf '%s\t%s\t%s\n' $verdict "$1" "$2"
    return 1
}

check_mario() {
    if dialogue blocks '2 A 2 B 1 C 1 D 1 E 1 F 3 FIN' '## ^><???' &&
        dialogue new-line '1 A 5 F 3 NL C 1 F 6 FIN' '^??????/#####???' &&
        dialogue invalid-answers '0 4 x 3 Z A 5 F 3 FIN' '#####???' &&
        dialogue random-minimum '1 A 5 NL FIN F 3 FIN' '#####???' &&
        dialogue short-line '1 NL F 4 NL A 1 FIN' '????#' &&
        dialogue long-line '1 F 10 F 10 F 10 A 5 C 6 FIN' '??????????????????????????????#####'
    then
        printf 'pass\tnone\t\n'
    fi
}

printf 'submission\tverdict\tmistake\tdetail\n'
for submission in "$folder"/*; do
    case $submission in
    */__pycache__ | */__MACOSX) continue ;;
    *.py) ;;
    *) [ -d "$submission" ] || continue ;;
    esac
    # A name must stay text in a spreadsheet, whatever it starts with.
    name=$(printf %s "${submission##*/}" | tr '\000-\037\177' '?' | sed "s/^ *[=+@\"-]/'&/")
    printf '== %s\n' "$name" >&2
    find_program "$submission"
    if [ -z "$program" ]; then
        row=$(printf 'missing\tunknown\tno main.py, and no single Python file')
    elif [ "$assignment" = life ]; then
        row=$(check life-check --size 40x30 "$@" -- "$python" "$here/pygame_adapter.py" "$program")
    elif [ "$assignment" = mastermind ]; then
        row=$(check mm-check "$@" -- "$python" "$program")
    else
        row=$(check_mario)
    fi
    printf '%s\t%s\n' "$name" "$row"
done
