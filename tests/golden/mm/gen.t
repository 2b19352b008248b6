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

# A puzzle has one solution, which is the seed's secret, and more once any turn is left out.
$ mm-gen --puzzle --seed 7
GVJO 1 0
RBOV 0 1
JRRJ 0 1
$ mm-gen --seed 7 -n 50 > secrets
$ mm-gen --puzzle --seed 7 -n 50 | mm-solve --candidates | grep -v %% | cmp - secrets
$ for game in '' '--pegs 5 --colors 8' --no-repeat '--replies black'; do
>     for seed in 1 2 3 4 5; do
>         mm-gen --puzzle --seed $seed $game > puzzle
>         mm-solve --candidates $game puzzle | wc -l
>         for turn in $(seq $(wc -l < puzzle)); do
>             sed ${turn}d puzzle | mm-solve --candidates $game | awk 'END { if (NR < 2) print "needless" }'
>         done
>     done
> done | uniq -c
     20 1
$ mm-gen --puzzle --pegs 20
mm-gen: 20 pegs of 6 colours make more codes than the limit of 2^32
[2]
