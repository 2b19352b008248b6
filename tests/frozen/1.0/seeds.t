# What seeds give.
$ for seed in 0 1 18446744073709551615; do life-gen --size 70x2 --seed $seed; done
..OO.OOOO.O.......OO.O...O.OO...OO.O....OO.OO..O.O.O...O.OO.O.O.OO.O..
OO..OO..O...O....O..O.O.O.O.O.O.OO.O.O.OOO...OO.O.O....OO.O...O.O..OOO
..OO......OOOO.OOOO...O.O.O....OOOOOO...OOOOO.O....O..OO.OOO.OO..O.O..
.O.O.O.O.OO..O..O.O.OOO.OOOOOOOO..OO..O.O..OOO.OOOO..O...O.O...O..OO.O
O.OOO..O.O.O..OO.....O..O.O.O..OO..O...O...OO.O.....O.O.O..O.OO.O...O.
O..O.....OO.......O.OO.OO...O.OO.O.OO...O.OO..OO..OOO..O.O.OO...OO.OO.
$ life-gen --size 20x2 --density 0.2 --seed 7 --start 1000000 --count 2
%% 1000000
.....O.....O.O......
.......O............
%% 1000001
.O.OOO..O......O....
...OO.......O..O.O..
$ mm-gen --seed 1 --count 4
JJVO
OJVR
OGJG
JORG
$ mm-gen --seed 2 --count 3 --alphabet 0123456789 --no-repeat
6015
2378
4903
$ mm-gen --seed 3 --pegs 32 --colors 36 --start 5
4BYTAL58BL0B3V29CSOZKD6S0IT2AL56
$ for seed in 1 2 3; do mm-play --seed $seed; done
mm-play: no more guesses; the secret was JJVO
mm-play: no more guesses; the secret was ORRV
mm-play: no more guesses; the secret was VGVG
[1]
$ for d in 1 2 3; do mario-gen -d $d --seed 7 --count 1; done
%% 0
[#][ ][#][>][ ][<][#][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][#][#][#][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][#]
[#][#][#][#][ ][#][#][#][ ][ ][ ][ ][ ][ ][ ][>][#][<][#][#][>][#][<][#][#][#][#][#][#][ ][ ][ ][ ][ ][ ][ ][ ][#][#][#]
[#][#][#][#][ ][#][#][#][#][ ][ ][ ][#][<][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][ ][ ][ ][ ][ ][ ][#][#][#]
[#][#][#][#][ ][#][#][#][#][#][<][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][#][^][#][#][#]
%% 0
[#][^][#][>][ ][<][ ][#][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][#][#][#][ ][ ][ ][ ][ ][ ][ ][ ][ ]
[#][#][#][#][ ][#][#][#][^][ ][ ][ ][#][#][#][>][ ][<][^][ ][ ][ ][ ][ ][ ][ ][ ][ ][#][#][#][#][ ][ ][ ][ ][ ][ ][#][#]
[#][#][#][#][ ][#][#][#][#][#][ ][ ][#][#][#][#][ ][#][#][#][#][#][>][ ][#][ ][<][^][#][#][#][#][#][ ][ ][ ][#][#][#][#]
[#][#][#][#][ ][#][#][#][#][#][#][^][#][#][#][#][ ][#][#][#][#][#][#][ ][#][ ][#][#][#][#][#][#][#][#][#][#][#][#][#][#]
%% 0
[#][>][ ][ ][ ][ ][<][ ][#][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][<][>][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ]
[#][#][ ][<][>][ ][#][#][#][#][>][ ][<][>][ ][<][#][>][ ][#][#][ ][<][#][ ][ ][<][#][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ][ ]
[#][#][ ][#][#][ ][#][#][#][#][#][ ][#][#][ ][#][#][#][ ][#][#][ ][#][#][>][ ][#][#][#][ ][#][ ][ ][ ][ ][ ][ ][<][#][ ]
[#][#][ ][#][#][ ][#][#][#][#][#][ ][#][#][ ][#][#][#][ ][#][#][ ][#][#][#][ ][#][#][#][#][#][#][#][>][ ][#][ ][#][#][>]
$ mario-gen -d 3 --seed 8 --width 8 --height 8
[#][ ][>][>][^][>][>][#]
[>][#][ ][ ][ ][>][#][ ]
[#][>][ ][<][>][>][#][#]
[>][#][>][#][#][>][<][>]
[ ][<][#][#][#][#][#][#]
[#][#][#][#][#][#][#][ ]
[#][#][#][ ][#][#][^][#]
[#][#][#][#][>][#][#][#]
$ mario-gen -d 2 --seed 9 --width 20 --height 1 --min-score 40 --start 3
%% 3
[#][<][>][#][#][ ][<][#][#][#][>][ ][#][ ][<][#][#][#][#][#]
$ mario-gen -d 3 --seed 10 --width 20 --height 2 --unchecked
[ ][ ][>][ ][<][ ][#][ ][ ][ ][ ][ ][<][#][ ][#][ ][ ][ ][<]
[#][ ][#][ ][#][#][#][#][>][ ][#][ ][#][#][#][#][#][>][ ][#]
$ mario-gen --seed 11 --count 12 | mario-score | xargs
89 87 94 98 89 99 92 89 81 87 86 85
$ for seed in 1 2 3; do echo '[#][?][?][?][?][?]' | mario-run --seed $seed | xargs; done
0 1 start 1 1 walk 2 1 walk 3 1 walk 4 1 walk 5 1 walk
0 1 start 1 1 walk 3 1 walk-sprint 5 0 hole-sprint
0 1 start 1 1 walk 3 1 walk-sprint 5 1 walk-sprint
$ for d in 1 2 3; do printf '%s\n' $d F 10 FIN | mario-build --seed 5 -o - 2>/dev/null; done
[#][#][#][#][#][<][#][#][#][#]
[^][#][ ][ ][#][<][#][#][#][ ]
[^][#][ ][ ][#][>][#][ ][ ][ ]
$ life-check --seed 1 --size 12x9 -- cat 2>/dev/null
verdict wrong
mistake wrong-generation
cases 12
failed 11
detail 0 generations
size 12x9
columns 0 1 2 3 4
  row  input     expected  got       differences
    0  .....     .....     .....     .....
    1  .O...     .....     .O...     .+...
    2  .....     .....     .....     .....
    3  .....     .....     .....     .....
    4  .....     .....     .....     .....
[1]
$ mm-check --seed 1 -- sh -c 'echo 0 0' 2>/dev/null
verdict wrong
mistake unknown
cases 48
failed 44
input RRRR RRRR
expected 4 0
got 0 0
differences black -4
[1]
