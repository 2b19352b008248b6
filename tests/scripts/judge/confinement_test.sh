#!/bin/bash
# A submission reaches nothing but its own files, unless --unconfined is given.
. tests/lib.sh

PYTHON=$(python3 -c 'import sys; print(sys.executable)')
export PYTHON
PROGRAMS=$ROOT/tests/scripts/judge/programs
ALL='env read list write make del move link cut empty mode up own time tcp udp unix pair kill'
ALL+=' limit proc fd trace'

# usage: try_all INTRUSION-COMMAND...
try_all() {
    local command words
    for command in 'life-check --submission' 'mm-check --submission' 'mario-check --submission' \
        'ludix-grade life' 'ludix-grade mastermind' 'ludix-grade mario'; do
        subject="$1: $command"
        read -ra words <<<"$command"
        same "$("$@" "${words[@]}")" $'NameError: <>\nkept'
        same "$("$@" "${words[0]}" --unconfined "${words[1]}")" "NameError: <$ALL>"$'\nchanged'
    done
}
try_all "$ROOT/tests/scripts/judge/intrusion.sh" "$PROGRAMS"

# Root runs it again as an ordinary user, from a copy that this user can reach.
if ((EUID == 0)) && [[ -x /usr/bin/python3 ]]; then
    public=$(mktemp -dp /tmp) && chmod 755 "$public" && mkdir "$public/bin"
    cp "$BUILD"/bin/{*-check,ludix-grade} "$public/bin"
    cp -r "$BUILD/share" "$PROGRAMS" tests/scripts/judge/intrusion.sh "$public"
    try_all setpriv --reuid 65534 --regid 65534 --clear-groups env -C / -u TMPDIR \
        PYTHON=/usr/bin/python3 PATH="$public/bin:/usr/bin:/bin" "$public/intrusion.sh" \
        "$public/programs"
    rm -r "$public"
else
    skip 'only root can try both kinds of user'
fi

# usage: detail_of FILE TEXT [OPTION...]
detail_of() {
    printf '%b\n' "$2" >"$1"
    run mario-check --timeout 60 --submission "$1" "${@:3}"
    sed -n 's/^detail //p' <<<"$out"
}

subject='its own files and processes'
has "$(detail_of own.py 'import os, shutil, subprocess, tempfile
os.mkdir("a"); open("a/b", "w").write("12345"); shutil.copy2("a/b", "c"); os.rename("c", "a/c")
os.chmod("a/c", 0o640); os.truncate("a/c", 2); os.utime("a/c", (5, 7)); c = os.stat("a/c")
tempfile.TemporaryFile(); open(os.path.expanduser("~/scores"), "w"); open("/dev/tty")
child = subprocess.Popen(["sleep", "60"]); child.kill()
os.chmod("a", 0o500)
raise NameError(oct(c.st_mode), c.st_mtime, c.st_size, child.wait())')" "'0o100640', 7.0, 2, -9"

subject='the report says what it tried to reach'
echo 20 >marks
has "$(detail_of read.py "open('$PWD/marks')")" "PermissionError.*$PWD/marks"
has "$(detail_of net.py 'import socket; socket.socket()')" 'refused: a connection$'
has "$(detail_of kill.py 'import os; os.kill(os.getppid(), 0)')" 'refused: a signal'
same "$(detail_of read.c "#include <stdio.h>
int main(void) { return fgetc(fopen(\"$PWD/marks\", \"r\")); }")" "signal 11; refused: $PWD/marks"

subject='a link cannot lead the checker out of the copy'
has "$(detail_of link.py "import os; os.symlink('$PWD/marks', 'niveau.txt')")" PermissionError

subject='building is confined too'
has "$(detail_of include.c "int x =\n#include \"$PWD/marks\"\n; int main(void) { return x; }")" \
    'does not compile.*Permission denied'

subject='the total of its files is capped, even if they have no name'
FILL='import os, time\nfiles = [open(str(n), "wb") for n in range(8)]\nfor f in files:'
same "$(detail_of fill.py "$FILL f.write(bytes(30 << 20))")" 'too much written'
same "$(detail_of hide.py "$FILL os.remove(f.name); f.write(bytes(30 << 20))\ninput()\nwhile 1: pass")" \
    'too much written'

subject='the packages of a virtual environment and of the user, but not what lies beside them'
"$PYTHON" -m venv --without-pip course && echo 20 >course/marks
echo 'WHERE = "course"' >"$(echo course/lib/python*/site-packages)/given.py"
GIVEN='import given, os, sys\nraise NameError(given.WHERE, os.access(sys.prefix, 0))'
has "$(PYTHON=course/bin/python detail_of venv.py "$GIVEN")" "'course', True"
has "$(PYTHON=course/bin/python detail_of beside.py "open('$PWD/course/marks')")" PermissionError
if packages=$(HOME=$PWD/home "$PYTHON" -m site --user-site); then
    mkdir -p "$packages" && echo 'WHERE = "home"' >"$packages/given.py" && echo 20 >home/.local/marks
    has "$(HOME=$PWD/home detail_of user.py "$GIVEN")" "'home', True"
    has "$(HOME=$PWD/home detail_of home.py "open('$PWD/home/.local/marks')")" PermissionError
fi

subject='a system that cannot confine runs nothing'
cc -D_GNU_SOURCE -o without "$PROGRAMS/without.c" -lseccomp
mkdir class && echo "open('$PWD/ran', 'w')" | tee class/team-1.py >class/team-2.py
for command in life-check mm-check mario-check; do
    run ./without landlock $command --submission class/team-1.py
    has "$status:$out:$err" '^2::.*no Landlock.*--unconfined'
done
run ./without landlock ludix-grade mario class
same "$status:$out:$(grep -c Landlock <<<"$err"):$(echo ra[n])" 2::1:
run ./without landlock mario-check --unconfined --submission class/team-1.py
same "$status:$(echo ra[n])" 1:ran

subject='a system that hides its processes says so once'
if ! sanitized; then
    run ./without proc ludix-grade mario class
    has "$status:$out:$err" '^2::[^:]*: cannot tell when a program waits.*/proc[^:]*$'
    run ./without proc mario-check -- mario-build
    has "$status:$err" '^2:.*/proc'
fi
