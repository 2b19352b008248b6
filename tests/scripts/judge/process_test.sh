#!/bin/bash
# No program can block a checker, or outlive it.
. tests/scripts/judge/students.sh

# Far longer than a test may last, so that a checker which waits for it fails.
LINGER='sleep 2000 & echo $! >>pids;'

all_are_gone() {
    local pid
    while read -r pid; do
        ! grep -qs '^State:\s[^ZX]' "/proc/$pid/status" || return 1
    done <pids
}

# usage: try CHECKER SCRIPT OPTION...
try() {
    subject=$*
    : >pids
    judge "$1" "${@:3}" -- sh -c "$2" sh
    eventually all_are_gone
}

# A hang is waited for once.
for script in "trap '' TERM; $LINGER wait" 'exec >&- 2>&-; sleep 2000' 'kill -STOP $$'; do
    try life-check "$script" --timeout 0.2
    same "${report[verdict]} ${report[cases]}" 'timeout 1'
done

# A child that holds the pipes is ended.
try life-check "$LINGER life-step"
same "${report[verdict]} $(wc -l <pids)" 'pass 12'

# So is one that has left for a session of its own.
try life-check "setsid $LINGER wait" --timeout 0.5
same "${report[verdict]}" timeout

try life-check "for _ in \$(seq 40); do $LINGER done; wait" --cases 1
same "${report[verdict]}: ${report[detail]}" 'crash: too many processes'

for flood in yes 'yes >&2' 'cat /dev/zero'; do
    for checker in life-check mm-check; do
        try $checker "$flood"
        same "${report[verdict]}: ${report[detail]}" 'unreadable: too much output'
    done
done

# Input that is never read.
try mm-check 'echo 0 0' --stdin --cases 20000
same "${report[verdict]}" unreadable

try life-check 'life-step; kill -KILL $$'
same "${report[detail]}" 'signal 9'

# Runs that share a scratch file pass.
try life-check 'cat >grid; sleep 0.02; life-step grid' -j 12 --cases 4
same "${report[verdict]}" pass

try mm-check "echo >>runs; echo 9 \$(wc -l <runs)" -j 1
has "$advice" 'two different answers'

subject='a parent that ignores its children'
run env --ignore-signal=CHLD life-check --json --timeout 200 -- sh -c 'life-step; exit 3'
has "$out" '"detail": "exit status 3"'

subject='an interrupted checker ends the program, and keeps the old report'
mkdir empty && cd empty && echo old >report
has_started() { [[ -s pids ]]; }
interrupt TERM has_started life-check -o report -j 1 --timeout 200 -- sh -c "$LINGER wait"
eventually all_are_gone
same "$(wc -l <pids && cat report && ls -A)" $'1\nold\npids\nreport'
