# What a seed produces is a promise: this output must never change.
$ for d in 1 2 3; do mario-gen -d $d --seed 7 --width 24; done
[#][ ][#][>][ ][<][#][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ]
[#][#][#][#][ ][#][#][#][ ][ ][ ][ ][ ][#][<][#][ ][ ][ ][ ][ ][ ][ ][ ]
[#][#][#][#][ ][#][#][#][#][ ][ ][ ][ ][#][#][#][#][#][#][#][ ][ ][ ][ ]
[#][#][#][#][ ][#][#][#][#][#][#][#][^][#][#][#][#][#][#][#][#][#][#][#]
[#][^][#][>][ ][<][ ][#][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][#][#][ ][ ]
[#][#][#][#][ ][#][#][#][^][ ][ ][ ][ ][#][<][>][ ][<][#][ ][#][#][#][#]
[#][#][#][#][ ][#][#][#][#][#][ ][ ][ ][#][#][#][ ][#][#][^][#][#][#][#]
[#][#][#][#][ ][#][#][#][#][#][#][#][^][#][#][#][ ][#][#][#][#][#][#][#]
[ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][#][^][#][#]
[ ][ ][ ][ ][ ][ ][#][<][#][ ][ ][ ][<][#][ ][ ][ ][ ][ ][#][#][#][#][#]
[ ][ ][ ][ ][ ][ ][#][#][#][ ][>][ ][#][#][#][#][>][ ][<][#][#][#][#][#]
[#][>][ ][<][#][^][#][#][#][#][#][ ][#][#][#][#][#][ ][#][#][#][#][#][#]
$ mario-gen --seed 7 --width 8 --height 8
[<][^][#][#][#][ ][>][#]
[#][<][#][^][ ][#][#][#]
[>][<][ ][#][^][^][#][#]
[#][#][#][ ][#][ ][#][#]
[#][<][#][#][#][#][#][#]
[#][>][#][#][#][#][#][^]
[#][#][#][^][#][#][#][#]
[#][#][#][#][#][#][#][<]
$ mario-gen --seed 7 --width 10 --height 2 --unchecked --start 3 --count 2
%% 3
[ ][ ][ ][<][<][ ][<][>][ ][ ]
[#][#][ ][#][#][ ][#][#][#][#]
%% 4
[ ][ ][ ][ ][<][#][#][ ][ ][#]
[#][#][#][ ][#][#][#][#][#][#]
$ mario-gen --seed 7 --width 10 --height 2 --log - -o level.txt; cat level.txt
ludix-log 1
difficulty 2
A 1
F 1 [^]
A 2
D 1
B 1
E 1
A 3
NL
B 8
F 2 [<][#]
FIN
[ ][ ][ ][ ][ ][ ][ ][ ][<][#]
[#][^][#][#][>][ ][<][#][#][#]
$ mario-gen --seed 7 --count 3 --min-score 100 --max-score 101 | mario-score
100
100
100
$ for h in 1 2 3 4 5 6 7 8; do for w in 8 13 27 40; do for d in 1 2 3; do
>     mario-gen -d $d --width $w --height $h --seed 1 --count 50
> done; done; done | cksum
165820360 1475040

# A difficulty has three names.
$ for d in 3 hard Difficile; do mario-gen -d $d --seed 1 --width 12 --height 1; done
[#][#][>][ ][<][>][ ][<][#][#][#][#]
[#][#][>][ ][<][>][ ][<][#][#][#][#]
[#][#][>][ ][<][>][ ][<][#][#][#][#]

# Refusals.
$ mario-gen -d 4
mario-gen: -d: '4' is not a difficulty; use 1, 2 or 3, or easy, medium or hard
Try 'mario-gen --help'.
[2]
$ mario-gen --width 5 --height 8
mario-gen: the height may not exceed the width: line 8 needs 8 random blocks, and has only 5 columns
Try 'mario-gen --help'.
[2]
$ mario-gen --width 41
mario-gen: --width: '41' is not a whole number from 5 to the limit of 40
Try 'mario-gen --help'.
[2]
$ mario-gen --min-score 9 --max-score 8
mario-gen: --min-score is above --max-score
Try 'mario-gen --help'.
[2]
$ mario-gen --min-score 9 --unchecked
mario-gen: --unchecked keeps every level, so it cannot aim at a score
Try 'mario-gen --help'.
[2]
$ mario-gen --count 2 --log two.log
mario-gen: --log holds a single level; for several, 'two.log' must hold one %d where the number goes, or %03d for three digits; write %% for a % sign
Try 'mario-gen --help'.
[2]
$ mario-gen --log -
mario-gen: the log and the output cannot go to the same place
Try 'mario-gen --help'.
[2]
$ mario-gen --log missing/build.log
mario-gen: missing/build.log: cannot write: No such file or directory
[2]
$ mario-gen --seed 1 --width 5 --height 1 --min-score 500 --count 1e9 -o level.txt; wc -l < level.txt
mario-gen: none of 50000 levels had a score in that range: they scored from 7 to 15; change the range, the difficulty or the size
mario-gen: level.txt was not written
2
$ mario-gen --log ./both.txt -o both.txt
mario-gen: the log and the output cannot go to the same place
Try 'mario-gen --help'.
[2]

# A pack rises in score, and Mario finishes each level.
$ mario-gen --pack --seed 1 | mario-score | grep -v %% | xargs
52 60 69 78 87 96 105 114 123 132 141 153
$ mario-gen --pack --seed 1 --size 8x8 -n 5 | mario-score | grep -v %% | xargs
24 25 26 27 29
$ mario-gen --pack --seed 1 --size 10x1 -n 30 -z | sort -zu | tr -cd '\0' | wc -c
30
$ mario-gen --pack --seed 1 --size 10x1 -n 30 | mario-score | grep -v %% | sort -nc
$ mario-gen --pack --seed 2 -n 300 | mario-run > /dev/null
$ mario-gen --pack --seed 1 --size 5x1 -n 5000
mario-gen: only 11 different levels of 5x1 were found; ask for fewer, or for a larger size
[2]
$ mario-gen --pack -d 2
mario-gen: --difficulty and --pack cannot be used together
Try 'mario-gen --help'.
[2]
$ mario-gen -s 3 --size 14x3 > sized; mario-gen -s 3 --width 14 --height 3 | cmp - sized
$ mario-gen --size 41x2
mario-gen: --size: a level is from 5x1 to 40x8
Try 'mario-gen --help'.
[2]
