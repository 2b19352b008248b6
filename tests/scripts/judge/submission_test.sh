#!/bin/bash
# Submissions as they are handed in, and programs that misbehave. mario-check stands for all three
# checkers; most of these programs end at once, so that only the frame is at work.
. tests/lib.sh

. tests/scripts/judge/python.sh
mkdir temporary
export TMPDIR=$PWD/temporary

# usage: put PATH TEXT
put() { mkdir -p "$(dirname "$1")" && printf '%b\n' "$2" >"$1"; }
field() { run mario-check --submission "${@:2}" && sed -n "s/^$1 //p" <<<"$out"; }
zip_up() { "$PYTHON" -m zipfile -c "$@"; }

# usage: zip_of ZIP PYTHON-STATEMENTS
zip_of() {
    "$PYTHON" -c "import zipfile
with zipfile.ZipFile('$1', 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as z: $2"
}

GAME='# input( niveau.txt [#] difficulté'

subject='the entry file'
put deep/TP2/code/Mario_Bloc.PY "$GAME"
put deep/main.py 'print("Hi, PyCharm")'
put deep/__MACOSX/main.py "$GAME"
put deep/env/pyvenv.cfg ''
put deep/env/Scripts/main.py "$GAME"
put deep/.venv/main.py "$GAME"
same "$(field entry deep)" TP2/code/Mario_Bloc.PY
zip_up deep.zip deep
same "$(field entry deep.zip)" deep/TP2/code/Mario_Bloc.PY
mkdir wrapped && zip_up wrapped/outer.zip deep.zip
same "$(field entry wrapped)" outer/deep/deep/TP2/code/Mario_Bloc.PY

put parts/moteur.py "$GAME"
put parts/jouer.py 'import os, moteur'
put parts/test_jouer.py "import jouer\n$GAME"
same "$(field entry parts)" jouer.py
put inside/venv/pyvenv.cfg ''
put inside/venv/Main.py ''
same "$(field entry inside)" venv/Main.py

subject='a crash names the line of the student, in whichever file'
put parts/moteur.py "$GAME\nimport json\njson.loads('')"
has "$(field detail parts)" '^moteur.py:3: json.decoder.JSONDecodeError'
put 'é "a".py' 'x = )\n'
has "$(field detail 'é "a".py')" '^é "a".py:1: SyntaxError'

subject='nothing to run'
put report.pdf '%PDF'
same "$(field verdict report.pdf)" not-found
head -c 200 deep.zip >cut.zip
same "$(field verdict cut.zip)" unreadable
mkfifo pipe.py
same "$(field verdict pipe.py)" not-found
run mario-check --submission absent
same "$status:$out" 2:
PYTHON=no-such-python run mario-check --submission deep
has "$status:$err" "^2:.*'no-such-python'.*PYTHON"

subject='the original is left alone'
put tidy/main.py 'import os\nos.remove("notes.txt")\nopen("../new.txt", "w")'
put tidy/notes.txt kept
field verdict tidy >/dev/null
same "$(echo tidy/* new.tx?)" 'tidy/main.py tidy/notes.txt'

subject='an empty folder is kept'
mkdir -p saving/levels && put saving/main.py 'open("levels/1", "w")\n1 / 0'
zip_up saving.zip saving
has "$(field detail saving) $(field detail saving.zip)" '^main.py:2: .* saving/main.py:2: '

subject='links and paths that leave the folder'
mkdir linked && ln -s ../deep linked/deep && ln -s ../tidy/main.py linked/main.py
same "$(field verdict linked)" not-found
zip_of leaving.zip "z.writestr('../../../out.py', ''); z.writestr('$PWD/absolute.txt', '')"
same "$(field entry leaving.zip):$(echo ./**/out.py absolute.tx?)" out.py:
zip_of windows.zip "z.writestr('tp\\\\main.py', '')"
same "$(field entry windows.zip)" tp/main.py

subject='zips that swell'
zip_of large.zip "z.writestr('main.py', ''); z.writestr('zeros', bytes(33 << 20))"
same "$(field detail large.zip)" 'too large to unpack'
zip_of many.zip "[z.writestr(f'{n}.py', '') for n in range(2001)]"
same "$(field detail many.zip)" 'too large to unpack'

subject='programs that do not stop'
put hang.py 'while True: pass'
same "$(field detail hang.py --timeout 0.2)" 'no answer after 0.2 s'
put flood.py 'while True: print("x" * 4000)'
same "$(field detail flood.py --timeout 60)" 'too much output'
put disk.py 'f = open("big", "w")\nf.seek(33 << 20)\nprint(file=f, flush=True)'
has "$(field detail disk.py)" '^disk.py:3: OSError.*too large'
put crowd.py 'import subprocess\nfor _ in range(33): child = subprocess.Popen(["sleep", "60"])
child.wait()'
same "$(field detail crowd.py --timeout 60)" 'too many processes'

subject='a slow program is waited for, and not taken to be asking'
put slow.py 'import select\nselect.select([], [], [], 0.3)\ninput("Difficulté : ")\n1 / 0'
run mario-check --submission slow.py
has "$out" 'criterion 2 pass'

subject='children end with the check, even in a session of their own'
put parent.py "import subprocess, sys
child = subprocess.Popen(['sleep', '60'], start_new_session=True)
print(child.pid, file=open('$PWD/child', 'w'), flush=True)
if sys.argv[0].endswith('waits.py'): child.wait()"
is_gone() { ! kill -0 "$(<child)" 2>/dev/null; }
field verdict parent.py --unconfined >/dev/null
holds is_gone

subject='an interrupted check leaves nothing either'
cp parent.py waits.py && rm child
has_child() { [ -s child ]; }
interrupt KILL has_child mario-check --timeout 60 --unconfined --submission waits.py
eventually is_gone
is_swept() { [ -z "$(ls temporary)" ]; }
eventually is_swept
