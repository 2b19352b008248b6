# A log and the answers that made it tell the same story.
$ mario-replay --tsv samples/mario/castle.log samples/mario/answers.txt
label	turns	additions	refused	invalid	reprompts	blocks	lines	error
samples/mario/castle.log	19	13	1	1	1	40	3	
samples/mario/answers.txt	19	13	1	1	1	40	3	
$ mario-replay --level samples/mario/castle.log | cmp - samples/mario/castle.txt
$ mario-replay --level --seed 2 samples/mario/answers.txt | cmp - samples/mario/castle.txt
$ mario-replay --steps samples/mario/castle.log
1 A 3 accepted 1 [#][#][#]
2 NL 0 too-short 1 [#][#][#]
3 F 1 accepted 1 [#][#][#][^]
4 A 4 accepted 1 [#][#][#][^][#][#][#][#]
5 C 1 accepted 1 [#][#][#][^][#][#][#][#][^]
6 A 5 accepted 1 [#][#][#][^][#][#][#][#][^][#][#][#][#][#]
7 NL 0 accepted 2
8 ? 0 invalid 2
9 B 4 accepted 2 [ ][ ][ ][ ]
10 F 2 accepted 2 [ ][ ][ ][ ][#][ ]
11 A 2 accepted 2 [ ][ ][ ][ ][#][ ][#][#]
12 U 0 accepted 2 [ ][ ][ ][ ][#][ ]
13 B 3 accepted 2 [ ][ ][ ][ ][#][ ][ ][ ][ ]
14 A 4 accepted 2 [ ][ ][ ][ ][#][ ][ ][ ][ ][#][#][#][#]
15 NL 0 accepted 3
16 B 9 accepted 3 [ ][ ][ ][ ][ ][ ][ ][ ][ ]
17 A 1 accepted 3 [ ][ ][ ][ ][ ][ ][ ][ ][ ][#]
18 F 3 accepted 3 [ ][ ][ ][ ][ ][ ][ ][ ][ ][#][>][#][<]
19 FIN 0 accepted 3 [ ][ ][ ][ ][ ][ ][ ][ ][ ][#][>][#][<]
$ printf '%s\n' 1 F 5 FIN | mario-replay --steps --json --seed 1
{"turn": 1, "answer": "F", "count": 5, "outcome": "accepted", "line": 1, "cells": "[#][ ][^][#][#]"}
{"turn": 2, "answer": "FIN", "count": 0, "outcome": "accepted", "line": 1, "cells": "[#][ ][^][#][#]"}

# Three lines of ten blocks, ten at a time and one at a time.
$ printf '%s\n' 1 F 10 NL F 10 NL F 10 FIN | mario-replay
turns 6
additions 3
refused 0
invalid 0
reprompts 0
blocks 30
lines 3
$ { echo 1; for end in NL NL FIN; do for i in $(seq 10); do echo F; echo 1; done; echo $end; done; } | mario-replay
turns 33
additions 30
refused 0
invalid 0
reprompts 0
blocks 30
lines 3

# Every verdict. A full line without its random block is left by U.
$ printf '%s\n' 1 U FIN A 10 A 10 A 10 A 9 A 2 A 1 F 1 NL U F 1 ? NL FIN U FIN |
>     mario-replay --steps --seed 1 | cut -d ' ' -f 1-5
1 U 0 nothing-to-undo 1
2 FIN 0 too-short 1
3 A 10 accepted 1
4 A 10 accepted 1
5 A 10 accepted 1
6 A 9 accepted 1
7 A 2 too-wide 1
8 A 1 accepted 1
9 F 1 too-wide 1
10 NL 0 too-few-random 1
11 U 0 accepted 1
12 F 1 accepted 1
13 ? 0 invalid 1
14 NL 0 accepted 2
15 FIN 0 too-short 2
16 U 0 accepted 1
17 FIN 0 accepted 1
$ printf '%s\n' 1 F 8 NL F 8 NL F 8 NL F 8 NL F 8 NL F 8 NL F 8 NL F 7 FIN F 1 NL FIN |
>     mario-replay --steps --seed 1 | cut -d ' ' -f 1-5 | tail -n 4
16 FIN 0 too-few-random 8
17 F 1 accepted 8
18 NL 0 too-high 8
19 FIN 0 accepted 8

# A log of version 1, with every kind of line, must open for ever.
$ mario-replay --level <<'END'
> ludix-log 1
> # a comment
> seed 12
> difficulty 3 reprompts 2
> A 2   # another
> invalid hello # there
> NL refused
> f 3 [ ] [^][<] reprompts 1
> B 1
> U
> FIN
> END
[#][#][ ][^][<]

# Broken logs are reported at their line.
$ log() { printf '%s\n' 'ludix-log 1' 'difficulty 1' "$@" | mario-replay; }
$ log 'A 5' 'FIN'
mario-replay: <stdin>:4: this turn breaks the rules: this line needs 1 random block and has 0; F adds some
[2]
$ log 'A 10' 'A 10' 'A 10' 'A 10' 'A 1'
mario-replay: <stdin>:7: this turn breaks the rules: a line has at most 40 columns, and this one already has 40
[2]
$ log 'A 5 refused'
mario-replay: <stdin>:3: the log says 'refused', but the rules allow this turn
[2]
$ log 'A 11'
mario-replay: <stdin>:3:3: a number from 1 to 10 is needed here
[2]
$ log 'A 5x'
mario-replay: <stdin>:3:4: 'x' has no place here; see ludix-log(5)
[2]
$ log 'F 3 [#][#]'
mario-replay: <stdin>:3:11: drawn block 3 of 3 is missing: [#], [ ], [^], [>] or [<]
[2]
$ log 'F 1 [#][#]'
mario-replay: <stdin>:3:8: '[#]' has no place here; see ludix-log(5)
[2]
$ log 'F 1 [?]'
mario-replay: <stdin>:3:5: drawn block 1 of 1 is missing: [#], [ ], [^], [>] or [<]
[2]
$ log 'A 4' 'F 1 [#]'
mario-replay: <stdin>:4: the log is cut short before FIN; 'mario-build --resume' goes on from there
[2]
$ log 'A 4' 'F 1 [#]' 'FI'
mario-replay: <stdin>:5: this is not a turn: A to F, NL, FIN, U or 'invalid' must open it
[2]
$ log 'A 4' 'F 1 [#]' 'FIN' 'A 1'
mario-replay: <stdin>:6: the log goes on after FIN
[2]
$ log 'A 4' 'F 1 [#]' 'FIN' 'ludix-log 1'
mario-replay: <stdin>:6: a second log starts here; put a '%%' line before each log
[2]
$ log 'difficulty 2'
mario-replay: <stdin>:3: the difficulty was already chosen
[2]
$ printf 'ludix-log 1\nA 5\n' | mario-replay
mario-replay: <stdin>:2: a 'difficulty' line must come before the first turn
[2]
$ printf 'ludix-log 2\n' | mario-replay
mario-replay: <stdin>:1: this log is of version 2, and this ludix reads up to version 1; install a newer one
[2]
$ printf 'ludix-log\n' | mario-replay
mario-replay: <stdin>:1:10: the log's version is missing, as in 'ludix-log 1'
[2]
$ tail -n +2 samples/mario/castle.log | mario-replay
mario-replay: <stdin>:22: there is no build: a log opens with 'ludix-log 1', and typed answers with the difficulty, 1, 2 or 3
[2]
$ mario-replay samples/mario/castle.txt
mario-replay: samples/mario/castle.txt:3: there is no build: a log opens with 'ludix-log 1', and typed answers with the difficulty, 1, 2 or 3
[2]
$ printf '%s\n' 1 A 5 FIN | mario-replay
mario-replay: <stdin>:4: the answers are cut short before an accepted FIN
[2]

# What is skipped is said.
$ { echo 'My log'; cat samples/mario/castle.log; } | mario-replay --json
mario-replay: <stdin>:2: warning: skipped the title above the log
{"turns": 19, "additions": 13, "refused": 1, "invalid": 1, "reprompts": 1, "blocks": 40, "lines": 3}
$ printf '%s\n' 1 F 5 FIN A | mario-replay --json
mario-replay: <stdin>:5: warning: ignored the answers after FIN
{"turns": 2, "additions": 1, "refused": 0, "invalid": 0, "reprompts": 0, "blocks": 5, "lines": 1}
$ mario-replay --level --json
mario-replay: --level and --json cannot be used together
Try 'mario-replay --help'.
[2]
