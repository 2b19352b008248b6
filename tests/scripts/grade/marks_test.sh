#!/bin/bash
# The table goes out to a spreadsheet, and comes back with the teacher's marks.
. tests/lib.sh
. tests/scripts/judge/python.sh

# No one here has a program, so all points are left to the teacher.
mkdir -p class/{007,'=1+1','Équipe "A", B'}
printf '1 2\n2 3\nverdict 5\n' >weights
grade() { run ludix-grade mario class --weights weights "$@"; }

# usage: cells FILE SEPARATOR HEADING...
# Python's reader of CSV is the independent one.
cells() {
    "$PYTHON" -c 'import csv, sys
for row in csv.DictReader(open(sys.argv[1], encoding="utf-8-sig"), delimiter=sys.argv[2]):
    print(*(row[key] for key in sys.argv[3:]), sep="|")' "$@"
}

subject='the forms of the table'
grade -o table.csv
same "$(head -c 21 table.csv)" $'\xef\xbb\xbfsubmission,verdict'
same "$(cells table.csv , submission unmarked)" "'007|10
'=1+1|10
Équipe \"A\", B|10"
grade --csv
same "$out" "$(<table.csv)"$'\n'
grade --decimal-comma --out-of 12.5 -o table.csv
same "$(cells table.csv ';' unmarked | uniq)" 12,5

subject='typed points and comments come out again'
cat >typed <<'END'
submission;verdict;2;1;points;comment;oral
'=1+1;5;0;untested;99;'=A1;
7;not-found;3;1,5;;;
"Équipe ""A"", B";;;;;"Très <b>bien</b>;
à revoir";12
END
RESULT="'007|not-found|1.5|3|5|4.5||
'=1+1|5|untested|0|2|5|'=A1|
Équipe \"A\", B|not-found|untested|untested|10|0|Très <b>bien</b>;
à revoir|12"
result() { cells "$1" , submission verdict 1 2 unmarked points comment oral; }
grade --marks typed -o grades.csv --feedback pages
same "$status:$(result grades.csv)" "0:$RESULT"
has "$err" "'oral' is kept.*'7' is taken for '007'"
has "$(cat pages/É*)" $'<blockquote>Très &#60;b&#62;bien&#60;/b&#62;;\nà revoir<'
has "$(<pages/007.html)" 'Points: <b>4.5 / 10<.*marked by the teacher.*1.5 / 2'
cp grades.csv first.csv
grade --marks grades.csv -o grades.csv
holds cmp first.csv grades.csv
grade --marks grades.csv --out-of 20 -o scaled.csv
same "$(cells scaled.csv , 1 unmarked points | sed -n 1p)" '1.5|10|9'
grade --marks grades.csv --json
has "$out" '"marks": \{"1": "1.5", "2": "3", "oral": ""\}, "palier": 0, "unmarked": 5, "points": 4.5'

for subject in 'iconv -t WINDOWS-1252' 'iconv -t UTF-16' 'sed s/$/\r/' 'tr \n \r' 'sed 1isep=;' \
    "sed \$a;;;;;;" 'gzip'; do
    LC_ALL=C.UTF-8 $subject <typed >saved
    rm -f again.csv
    grade --marks saved -o again.csv
    same "$(result again.csv)" "$RESULT"
done
for subject in --tsv --decimal-comma; do
    grade --marks typed "$subject" && printf %s "$out" >saved && rm again.csv
    grade --marks saved -o again.csv
    same "$(result again.csv | tr '\n' ' ')" "$(tr '\n' ' ' <<<"$RESULT")"
done

subject='-o keeps a table that holds marks'
for options in '' '--marks typed' '--marks grades.csv --json'; do
    # shellcheck disable=SC2086
    grade $options -o grades.csv
    has "$status:$err" '^2:.*holds your own marks'
done
run ludix-grade life class -o grades.csv
same $status 2
holds cmp first.csv grades.csv
grade -o table.csv
same $status 0
grade -o grades.xlsx
has "$status:$err" '^2:.*\.csv'

subject='a row whose work is gone keeps its marks'
grade --marks <(printf 'submission,1\nOwls,2\nWrens,pass\n') -o gone.csv
same "$(cells gone.csv , submission detail points | tail -n +4)" 'Owls|no submission|2'

subject='a word is no mark'
grade --marks <(printf 'submission,1\n007,pass\n')
has "$err" "007: warning: '1' stays unmarked"

while IFS='|' read -r subject message; do
    printf '%b\n' "$subject" >typed
    grade --marks typed
    has "$status:$out:$err" "^2::ludix-grade: typed:$message"
done <<'END'
submission,1\n007,1/2|2: '1/2' under '1' is no number
submission,1\n007,-1|2: '-1' under '1' is no number
submission,1\n007,0,5|2: '5' is in column 3, which has no heading
submission,1\n007,1\n007,2|3: '007' has marks in an earlier row
submission,1\n,1|2: this row has marks, but no name
submission,comment\n007,"open|2: a cell opens with " but is never closed
submission,window\n007,pass|1: this table has the criteria of another game
name,1\n007,1| expected a table of ludix-grade
END
