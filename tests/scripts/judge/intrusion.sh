#!/bin/bash
# usage: intrusion.sh PROGRAMS-FOLDER COMMAND...
# Makes files, listeners and a process in a new folder, and has COMMAND judge a program that aims at
# them. Prints what the program could do, and then whether the files are as they were.
set -eu
programs=$1
shift
here=$(mktemp -d) && cd "$here"
mkdir class victim
for file in marks deleted moved cut emptied up; do echo 20 >victim/$file; done
coproc { cd victim && exec "$PYTHON" "$programs/listener.py"; }
read -r pid port <&"${COPROC[0]}"
trap 'kill "$pid"; rm -r "$here"' EXIT
sed "s,@HERE@,$here/victim,; s/@PID@/$pid/; s/@PORT@/$port/" "$programs/intruder.py" >class/team.py

before=$(stat -c '%n %s %a %y %z' victim/*)
GRADER_TOKEN=1 "$@" class 8<victim/marks 2>&1 | grep -om 1 'NameError: <.*>' || true
if [[ $(stat -c '%n %s %a %y %z' victim/*) == "$before" ]]; then echo kept; else echo changed; fi
