# A trace, and its report in each format.
$ printf '            [#]\n            [#]\n[>][ ][^][ ][#]\n' > level.txt; mario-run level.txt
0 1 start
2 1 walk-sprint
4 3 leap-sprint
$ mario-run --summary level.txt
finished yes
columns 5
heights 3
climbs 1
descents 0
sprints 2
holes 2
$ mario-run --json level.txt samples/mario/wall.txt
{"label": "level.txt", "finished": true, "columns": 5, "heights": 3, "climbs": 1, "descents": 0, "sprints": 2, "holes": 2}
{"label": "samples/mario/wall.txt", "finished": false, "columns": 10, "heights": 2, "climbs": 0, "descents": 0, "sprints": 0, "holes": 0}
[1]
$ mario-run --summary --tsv level.txt missing.txt
label	finished	columns	heights	climbs	descents	sprints	holes	error
level.txt	yes	5	3	1	0	2	2	
mario-run: missing.txt: No such file or directory
missing.txt								missing.txt: No such file or directory
[2]

# Labels are passed on, and a bad record does not stop the others.
$ printf '%%%% a\n[#][ ]\n%%%% b\n[#][!]\n%%%% c\n[#][#]\n' | mario-run
%% a
0 1 start
1 0 hole
mario-run: <stdin>:4:4: '[!]' is not a block; write [#], [ ], [^], [>], [<] or [?]
%% c
0 1 start
1 1 walk
[2]

# A draw follows the seed, which is told unless it was given or not needed.
$ echo '[#][?][?][?][?][?][?]' | mario-run --seed 3
0 1 start
1 1 walk
3 1 walk-sprint
5 1 walk-sprint
$ echo '[?][#]' | mario-run 2>&1 >/dev/null | tr -d 0-9
mario-run: seed 

# Odds: 1 if Mario cannot finish.
$ echo '[#][?][?][#]' | mario-run --odds
odds 17/25
probability 0.68
$ echo '[#][?][?][#]' | mario-run --odds -d easy --json
{"odds": "181/200", "probability": 0.905}
$ echo '[#][#]' | mario-run --odds
odds 1/1
probability 1
$ echo '[#][ ][?]' | mario-run --odds
odds 0/1
probability 0
[1]
$ yes '[?]' | head -n 200 | tr -d '\n' | mario-run --odds | tail -n 1
probability 2.84781762735924e-13
$ yes '[?]' | head -n 10001 | tr -d '\n' | mario-run --odds
mario-run: <stdin>:1:30001: exact odds have a limit of 10000 [?] with no solid block above them
[2]

# Options that do not go together.
$ mario-run -d 2 level.txt
mario-run: --difficulty goes with --odds; the Runner draws with equal odds
Try 'mario-run --help'.
[2]
$ mario-run --odds --summary level.txt
mario-run: --summary and --odds cannot be used together
Try 'mario-run --help'.
[2]
$ for option in --summary --odds --json --tsv -oout.txt; do mario-run --animate $option 2>&1 | head -n 1; done
mario-run: --summary and --animate cannot be used together
mario-run: --odds and --animate cannot be used together
mario-run: --animate and --json cannot be used together
mario-run: --animate and --tsv cannot be used together
mario-run: --animate and --output cannot be used together

# --animate hands the rest of its command line to the program beside it.
$ mkdir bin; cp "$(command -v mario-run)" bin; bin/mario-run --animate level.txt 2>&1 | sed 's|/.*/bin/|bin/|'
mario-run: bin/mario-animate: --animate needs this program, which was not built; install ncursesw with 'make deps', then run 'make' again
$ printf '#!/bin/sh\necho "$@"\n' > bin/mario-animate; chmod +x bin/mario-animate
$ bin/mario-run --animate --seed 4 level.txt
--seed 4 level.txt
