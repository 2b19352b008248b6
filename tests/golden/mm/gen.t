# What a seed produces never changes, and slices join up.
$ mm-gen --seed 1 --count 4
JJVO
OJVR
OGJG
JORG
$ mm-gen --seed 1 --start 2 --count 2
OGJG
JORG
$ mm-gen --seed 2 --pegs 32 --colors 36 --no-repeat
YJVSF3B91LW6AQNUM7ZR28HCO0KTP4XG
$ mm-gen --seed 3 --alphabet 0123456789 --no-repeat -v
mm-gen: seed 3
6948

$ mm-gen --all --pegs 2 --colors 3 --no-repeat
RB
RJ
BR
BJ
JR
JB
$ mm-gen --all --start 1294 --count 5
GGGO
GGGG
$ mm-gen --all --start 1296
$ mm-gen --all --pegs 32 --colors 36 | head -n 2
RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR
RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRB

$ mm-gen --colors 3 --no-repeat
mm-gen: 4 pegs without repeats need as many colours, not 3
Try 'mm-gen --help'.
[2]
$ mm-gen --all --seed 1
mm-gen: --all and --seed cannot be used together
Try 'mm-gen --help'.
[2]
