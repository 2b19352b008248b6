#!/bin/bash
# ludix-grade: its rows, its points and its pages. The checkers have tests of their own.
. tests/lib.sh
. tests/scripts/judge/python.sh

cp -r samples/grading/mastermind/ class
"$PYTHON" -m zipfile -c class/team-10.zip class/team-1/score.py
echo '%PDF' >class/report.pdf
echo >class/.DS_Store
ln -s nowhere class/dangling
cp -r class/team-2 $'class/=<b>&\t"x"'

subject='each work has its row, in order, at any -j'
echo 'verdict 1' >weights
run ludix-grade mastermind class --weights weights -j 1
same "$status:$(awk -F '\t' '{ print $1, $2, $3, $(NF - 3), $(NF - 2) "|" $NF }' <<<"${out%$'\n'}")" \
    "0:submission verdict mistake unmarked points|same-as
'=<b>&?\"x\" wrong double-counted 0 0|team-2
dangling not-found unknown 1 0|
team-1 pass none 0 1|team-10.zip
team-2 wrong double-counted 0 0|'=<b>&?\"x\"
team-10.zip pass none 0 1|team-1"
has "$err" 'report.pdf: warning: not graded'
same "$(ludix-grade mastermind class --weights weights -j 5 --feedback pages 2>/dev/null)"$'\n' "$out"

subject='pages hold names as text'
same "$(find pages -name '*.html' -printf x)" xxxxxx
page=$(cat pages/=*)
has "$page" '<h1>=&#60;b&#62;&#38;\?"x"</h1>'
has "$page" 'Points: <b>0 / 1</b>.*Right answer: <b>[0-4] [0-4]</b>'
lacks "$page" 'team-2'
has "$(<pages/index.html)" '<a href="%3D%3Cb%3E%26%09%22x%22.html">=&#60;b&#62;.*>2</td><td><b>double-counted'

subject='the options that change the assignment'
mkdir four && sed 's/zip(solution, essai)/zip(solution[:4], essai[:4])/' class/team-1/score.py >four/a.py
cp class/team-1/score.py four/b.py
same "$(ludix-grade mastermind four | cut -f 2 | xargs)" 'verdict pass pass'
same "$(ludix-grade mastermind four --pegs 5 | cut -f 2 | xargs)" 'verdict wrong pass'
same "$(ludix-grade life samples/grading/life --topology box 2>/dev/null | cut -f 2 | xargs)" \
    'verdict wrong wrong'
run ludix-grade mario class --pegs 5
has "$status:$err" '^2:.*--pegs is not for mario'

subject='points, from weights as a spreadsheet saves them'
mkdir builders
cp tests/scripts/judge/programs/first-palier.py builders/first.py
echo '# proba </pre><script>' >>builders/first.py
printf 'Critère;Points\r\n1;2,5\r\n"9";"0,25";\r\n10;4\r\n19;1 # to read\r\nverdict;8\r\n' >weights
run ludix-grade mario builders --weights weights --json --feedback pages --lang fr
has "$out" '^\{"submission": "first.py", "verdict": "wrong", .*"criteria": \{"1": "pass", '
has "$out" '"growing-minimum": "untested"\}, "palier": 1, "unmarked": 1, "points": 2.75, '
"$PYTHON" -m json.tool <<<"$out" >/dev/null
page=$(<pages/first.py.html)
has "$page" 'lang="fr".*<b>2,75 / 15,75</b>.*# proba &#60;/pre&#62;&#60;script'
lacks "$page" '<script'

while IFS='|' read -r subject message; do
    printf '%b\n' "$subject" >weights
    run ludix-grade life class --weights weights
    has "$status:$out:$err" "^2::ludix-grade: weights:$message"
done <<'END'
clik 2|1: 'clik' is no criterion; there are: window, .*verdict$
rules 1\nRules 2|2:1: 'Rules' has points already
rules -1|1:7: expected the points
rules 1 2|1:7: expected the points
wrap|1:5: expected the points
# nothing|1: no points are given
END

subject='trouble that is not the students'"'"' is no mark'
echo old >grades.tsv
PYTHON=false run ludix-grade mastermind class -o grades.tsv
has "$status:$(<grades.tsv):$err" '^2:old:.*does not work as Python 3'
run ludix-grade chess class
has "$status:$err" '^2:.*life, mastermind or mario'
run ludix-grade life absent
has "$status:$err" '^2:.*absent: No such file'

subject='a missing Pygame is told once'
run ludix-grade life samples/grading/life
same "$(cut -f 2,3 <<<"$out" | xargs):$(grep -c 'Pygame is not' <<<"$err")" \
    'verdict mistake pass none wrong half-wrap:1'
