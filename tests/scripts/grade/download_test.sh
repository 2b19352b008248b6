#!/bin/bash
# Who handed in what: the layouts of the schools' sites, and folders made by hand.
. tests/lib.sh
. tests/scripts/judge/python.sh

# Each program fails at once, and tells in its error which one it is.
put() { mkdir -p "$(dirname "$1")" && printf '%b\n' "${2-raise OSError}" >"$1"; }
says() { put "$1" "raise OSError('$2')"; }
zip_up() { "$PYTHON" -m zipfile -c "$@"; }
grade() { run ludix-grade mario "$@"; }
rows() { grade "$@" && sed -E '1d; s/\t.*OSError: (\w+).*/=\1/; s/\t.*//' <<<"$out" | paste -sd '|' | sed 's/|$//'; }

subject='Moodle, in folders'
says 'moodle/Équipe Été_12_assignsubmission_file_/main.py' a
put 'moodle/Équipe Été_12_assignsubmission_file_/report.pdf'
put 'moodle/Équipe Été_12_assignsubmission_onlinetext_/onlinetext.html'
says 'moodle/Owls_7_assignsubmission_file/tp/main.py' b
says 'moodle/Owls_31_assignsubmission_file/main.py' c
put 'moodle/Wrens_8_assignsubmission_onlinetext/onlinetext.html'
CLASS='Owls (7)=b|Owls (31)=c|Wrens|Équipe Été=a'
same "$(rows moodle)" "$CLASS"
zip_up download.zip moodle/*
same "$(rows download.zip --feedback pages)" "$CLASS"
has "$(<'pages/Équipe Été.html')" 'Handed in: main.py, report.pdf, onlinetext.html'

subject='a folder that holds only the download, or only its folder'
mkdir holder && cp download.zip holder && put holder/notes.txt
same "$(rows holder)" "$CLASS"
(cd holder && for _ in 1 2; do grade . -o grades.csv --feedback pages; done && echo "$err" >../err)
same "$(wc -l <holder/grades.csv):$(grep -c 'not graded' err)" 5:1
has "$(<err)" 'notes.txt: warning: not graded'
zip_up wrapped.zip moodle
same "$(rows wrapped.zip)" "$CLASS"

subject='Moodle, flat: files get their names back, so imports work'
put flat/Owls_7_assignsubmission_file_main.py 'import my_part'
says flat/Owls_7_assignsubmission_file_my_part.py a
put flat/Owls_7_assignsubmission_onlinetext_onlinetext.html
zip_up flat/Wrens_8_assignsubmission_file_work.zip moodle/Owls_31*
put flat/Wrens_8_assignsubmission_file_report.pdf
says flat/late-team.py d
same "$(rows flat)" 'Owls=a|Wrens=c|late-team.py=d'

subject='Canvas'
put canvas/owls_501_9001_main.py 'import part'
says canvas/owls_501_9002_part-1.py a
says canvas/redwrens_LATE_502_9003_tp_2_3_mario.py b
put canvas/redwrens_LATE_502_9004_report.pdf
put canvas/herons_503_text.html
says canvas/LATE_anon_Ab3xY_9005_main.py c
same "$(rows canvas)" 'anon_Ab3xY=c|herons|owls=a|redwrens=b'

subject='names that only look like those of Canvas'
says dated/tp_2026_1_owls.py a && says dated/tp_2026_2_wrens.py b
same "$(rows dated)" 'tp_2026_1_owls.py=a|tp_2026_2_wrens.py=b'

subject='GitHub Classroom'
says github/mario-tp-submissions/mario-tp-red-owls/main.py a
says github/mario-tp-submissions/mario-tp-wrens/main.py b
same "$(rows github)" 'red-owls=a|wrens=b'

subject='by hand: a report goes with the work that it names, and the rest is listed'
says hand/team-1.py a && says hand/team-10/main.py b
put hand/Report_team_10.pdf && put hand/team-1.docx && put hand/team-3.pdf
same "$(rows hand --feedback pages)" 'team-1.py=a|team-10=b'
has "$(<pages/team-10.html)" 'Handed in: Report_team_10.pdf<'
has "$(<pages/index.html)" 'given to no student: team-3.pdf<'
grade hand
has "$status:$err" $'^0:[^\n]*team-3.pdf: warning: not graded[^\n]*$'
same "$(rows hand --as-is)" 'Report_team_10.pdf|team-1.docx|team-1.py=a|team-3.pdf|team-10=b'

subject='one folder of submissions, or one student'
says outer/class/owls/main.py a && says outer/class/wrens/main.py b
same "$(rows outer)" 'owls=a|wrens=b'
for name in owls wrens herons; do says "loose/class/$name.py" $name; done
same "$(rows loose)" 'herons.py=herons|owls.py=owls|wrens.py=wrens'
put alone/owls/game.py 'import part' && says alone/owls/part.py a
put alone/owls/tests/test_game.py && put alone/owls/version1/game.py && put alone/owls/version2/game.py
has "$(rows alone)" '^owls[=a]*$'

subject='what may be a whole class is never one row'
says unsure/work/owls.py a && says unsure/work/wrens.py b
cp -r hand mixed && cp download.zip mixed
mkdir groups && for name in {a,b}/{owls,wrens,herons}; do put "groups/$name/main.py"; done
for subject in unsure:work mixed:download.zip groups:a; do
    grade "${subject%:*}"
    has "$status:$out:$err" "^2::.*'${subject#*:}' may hold the work of a whole class.*--as-is"
done
has "$(rows unsure --as-is)" '^work=[ab]$'

subject='a damaged download is no class, and a damaged submission spoils no other'
head -c 300 download.zip >cut.zip
grade cut.zip
has "$status:$out:$err" "^2::.*'cut.zip' cannot be unpacked"
cp cut.zip moodle/Wrens_8_assignsubmission_file_work.zip
grade moodle
has "$status:$out" $'^0:.*\nWrens\tunreadable\t.*OSError: a'

subject='the download is not replaced'
grade download.zip -o download.zip
has "$status:$err" '^2:.*would be replaced'
