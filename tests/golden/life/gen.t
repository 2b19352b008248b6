# What a seed produces never changes.
$ life-gen --seed 1 --size 70x3
..OO......OOOO.OOOO...O.O.O....OOOOOO...OOOOO.O....O..OO.OOO.OO..O.O..
.O.O.O.O.OO..O..O.O.OOO.OOOOOOOO..OO..O.O..OOO.OOOO..O...O.O...O..OO.O
.O...O.O..O.OO.OO...O.O.......OO.O..OOOOO.O.OOOOOO.O....OO.O.O..OOOOOO
$ life-gen --seed 1 --size 70x3 --density 0.1
......................OO.........O....................................
..............O.O...............O.......OOO......OO............O..O.O.
...O...................O....O................O.O......................
$ life-gen --seed 1 | wc -l -L
     30      40

# Slices concatenate.
$ life-gen --seed 2 --size 8x2 --count 3
%% 0
..O.OOO.
O.O.OO..
%% 1
..O.....
OO.OO..O
%% 2
.OO.O...
OO.O.OO.
$ life-gen --seed 2 --size 8x2 --start 2
%% 2
.OO.O...
OO.O.OO.

$ for density in 0 1; do life-gen --size 70x1 --density $density; done
......................................................................
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO
$ life-gen --seed 2 --size 8x2 --dead 0 --alive 1
00101110
10101100
$ life-gen --seed 2 --size 8x2 --topology plane
!Rule: B3/S23
!Position: 0 0
..O.OOO
O.O.OO.
$ life-gen --seed 2 --rule 'HighLife:K8*,2' --to rle
#CXRLE Pos=-4,-1
x = 7, y = 2, rule = B36/S23:K8*,2
2bob3o$obob2o!

# Named patterns.
$ life-gen --list
block	2x2	still
beehive	4x3	still
loaf	4x4	still
boat	3x3	still
tub	3x3	still
eater	4x4	still
blinker	3x1	oscillator
toad	4x2	oscillator
beacon	4x4	oscillator
pulsar	13x13	oscillator
pentadecathlon	10x3	oscillator
glider	3x3	spaceship
lwss	5x4	spaceship
mwss	6x5	spaceship
hwss	7x5	spaceship
r-pentomino	3x3	methuselah
diehard	8x3	methuselah
acorn	7x3	methuselah
gosper-gun	36x9	gun
ship	3x3	still
pond	4x4	still
long-boat	4x4	still
ship-tie	6x6	still
barge	4x4	still
half-bakery	7x7	still
mango	4x5	still
long-barge	5x5	still
aircraft-carrier	3x4	still
paperclip	6x5	still
long-ship	4x4	still
integral-sign	5x5	still
shillelagh	3x5	still
boat-tie	6x6	still
snake	2x4	still
big-S	6x7	still
bi-pond	7x7	still
trans-boat-with-tail	5x5	still
boat-ship-tie	6x6	still
hat	4x5	still
very-long-ship	5x5	still
very-long-boat	5x5	still
tub-with-tail	5x5	still
table-on-table	4x5	still
dead-spark-coil	7x5	still
canoe	5x5	still
beehive-and-dock	7x6	still
cis-mirrored-R-bee	7x4	still
moose-antlers	9x5	still
block-on-table	4x5	still
block-and-dock	6x6	still
scorpion	7x6	still
beehive-with-tail	6x5	still
twin-hat	9x5	still
loop	4x5	still
long-snake	3x5	still
fourteener	7x5	still
bookends	7x4	still
cis-boat-with-tail	5x5	still
cis-rotated-hook	7x5	still
elevener	6x6	still
mirrored-dock	6x7	still
block-and-cap	6x4	still
trans-loaf-with-tail	6x6	still
cis-shillelagh	6x5	still
trans-mirrored-R-bee	7x5	still
clock	4x4	oscillator
trans-block-and-long-hook	6x5	still
integral-with-tub	6x6	still
carrier-siamese-snake	3x7	still
trans-hook-and-R-bee	7x5	still
eater-siamese-eater	7x4	still
block-and-two-tails	5x5	still
cis-boat-and-dock	7x6	still
cis-block-and-long-hook	6x5	still
very-long-snake	6x4	still
boat-with-long-tail	6x4	still
long-shillelagh	6x3	still
beehive-at-loaf	6x7	still
trans-R-bee-and-R-loaf	8x5	still
long-integral	6x4	still
tub-with-long-tail	6x4	still
cis-hook-and-R-bee	7x4	still
hook-with-tail	4x5	still
loaf-siamese-loaf	5x5	still
long-canoe	6x6	still
11-loop	5x5	still
ortho-loaf-and-table	7x5	still
cis-loaf-with-tail	6x5	still
symmetric-scorpion	7x5	still
claw-with-tail	6x5	still
bee-hat	6x6	still
cis-mirrored-R-mango	9x5	still
trans-rotated-R-bee	7x7	still
cis-mirrored-R-loaf	9x4	still
r-bee-and-snake	6x5	still
eater-on-boat	7x5	still
snorkel-loop	6x5	still
beehive-and-table	6x5	still
cis-boat-and-table	6x4	still
trans-barge-with-tail	6x6	still
trans-boat-and-dock	6x7	still
beehive-and-cap	7x5	still
beehive-at-beehive	6x6	still
ship-on-long-boat	7x7	still
bipole	5x5	oscillator
quadpole	7x7	oscillator
spark-coil	8x5	oscillator
jam	6x7	oscillator
mold	6x5	oscillator
unix	8x8	oscillator
figure-eight	6x6	oscillator
tumbler	7x5	oscillator
trans-queen-bee-shuttle	7x22	oscillator
cis-queen-bee-shuttle	7x22	oscillator
loafer	9x9	spaceship
nothing	1x1	still
$ life-gen --size 10x7 --pattern glider@3,4 --pattern Block@8,0
........OO
........OO
..........
..........
....O.....
.....O....
...OOO....
$ life-gen --size 6x4 --pattern rpentomino
..OO..
.OO...
..O...
......
$ life-gen --size 6x4 --pattern glider@4,0
life-gen: glider is 3x3 and does not fit at 4,0 on a board of 6x4
[2]
$ life-gen --pattern unicorn
life-gen: --pattern: no pattern is named 'unicorn'; --list shows the names
Try 'life-gen --help'.
[2]
$ life-gen --pattern glider@3
life-gen: --pattern: expected a column and a row from 0, as in glider@3,4, not 'glider@3'
Try 'life-gen --help'.
[2]
$ life-gen --pattern glider --density 0.2
life-gen: --density and --pattern cannot be used together
Try 'life-gen --help'.
[2]
$ life-gen --size 100000x100000
life-gen: a board of 100000x100000 is past the limit of 2^32 cells
[2]

# Each is what its name says.
$ for name in $(life-gen --list | cut -f 1); do
>     echo "%% $name"; life-gen --pattern $name --topology plane
> done | life-run --summary --tsv -n 150 | cut -f 1-7
life-run: the pattern is still growing; --growth tells if it is a gun, a puffer or a rake
label	fate	generation	period	dx	dy	population
block	still	0	1	0	0	4
beehive	still	0	1	0	0	6
loaf	still	0	1	0	0	7
boat	still	0	1	0	0	5
tub	still	0	1	0	0	4
eater	still	0	1	0	0	7
blinker	oscillator	0	2	0	0	3
toad	oscillator	0	2	0	0	6
beacon	oscillator	0	2	0	0	8
pulsar	oscillator	0	3	0	0	48
pentadecathlon	oscillator	0	15	0	0	12
glider	spaceship	0	4	1	1	5
lwss	spaceship	0	4	2	0	9
mwss	spaceship	0	4	2	0	11
hwss	spaceship	0	4	2	0	13
r-pentomino	unsettled	150	0	0	0	214
diehard	extinct	130	1	0	0	0
acorn	unsettled	150	0	0	0	149
gosper-gun	unsettled	150	0	0	0	61
ship	still	0	1	0	0	6
pond	still	0	1	0	0	8
long-boat	still	0	1	0	0	7
ship-tie	still	0	1	0	0	12
barge	still	0	1	0	0	6
half-bakery	still	0	1	0	0	14
mango	still	0	1	0	0	8
long-barge	still	0	1	0	0	8
aircraft-carrier	still	0	1	0	0	6
paperclip	still	0	1	0	0	14
long-ship	still	0	1	0	0	8
integral-sign	still	0	1	0	0	9
shillelagh	still	0	1	0	0	8
boat-tie	still	0	1	0	0	10
snake	still	0	1	0	0	6
big-S	still	0	1	0	0	14
bi-pond	still	0	1	0	0	16
trans-boat-with-tail	still	0	1	0	0	9
boat-ship-tie	still	0	1	0	0	11
hat	still	0	1	0	0	9
very-long-ship	still	0	1	0	0	10
very-long-boat	still	0	1	0	0	9
tub-with-tail	still	0	1	0	0	8
table-on-table	still	0	1	0	0	12
dead-spark-coil	still	0	1	0	0	18
canoe	still	0	1	0	0	8
beehive-and-dock	still	0	1	0	0	16
cis-mirrored-R-bee	still	0	1	0	0	14
moose-antlers	still	0	1	0	0	15
block-on-table	still	0	1	0	0	10
block-and-dock	still	0	1	0	0	14
scorpion	still	0	1	0	0	16
beehive-with-tail	still	0	1	0	0	10
twin-hat	still	0	1	0	0	17
loop	still	0	1	0	0	10
long-snake	still	0	1	0	0	7
fourteener	still	0	1	0	0	14
bookends	still	0	1	0	0	14
cis-boat-with-tail	still	0	1	0	0	9
cis-rotated-hook	still	0	1	0	0	14
elevener	still	0	1	0	0	11
mirrored-dock	still	0	1	0	0	20
block-and-cap	still	0	1	0	0	12
trans-loaf-with-tail	still	0	1	0	0	11
cis-shillelagh	still	0	1	0	0	10
trans-mirrored-R-bee	still	0	1	0	0	14
clock	oscillator	0	2	0	0	6
trans-block-and-long-hook	still	0	1	0	0	12
integral-with-tub	still	0	1	0	0	10
carrier-siamese-snake	still	0	1	0	0	10
trans-hook-and-R-bee	still	0	1	0	0	14
eater-siamese-eater	still	0	1	0	0	12
block-and-two-tails	still	0	1	0	0	12
cis-boat-and-dock	still	0	1	0	0	15
cis-block-and-long-hook	still	0	1	0	0	12
very-long-snake	still	0	1	0	0	8
boat-with-long-tail	still	0	1	0	0	10
long-shillelagh	still	0	1	0	0	9
beehive-at-loaf	still	0	1	0	0	13
trans-R-bee-and-R-loaf	still	0	1	0	0	15
long-integral	still	0	1	0	0	10
tub-with-long-tail	still	0	1	0	0	9
cis-hook-and-R-bee	still	0	1	0	0	14
hook-with-tail	still	0	1	0	0	8
loaf-siamese-loaf	still	0	1	0	0	11
long-canoe	still	0	1	0	0	9
11-loop	still	0	1	0	0	11
ortho-loaf-and-table	still	0	1	0	0	13
cis-loaf-with-tail	still	0	1	0	0	11
symmetric-scorpion	still	0	1	0	0	16
claw-with-tail	still	0	1	0	0	10
bee-hat	still	0	1	0	0	15
cis-mirrored-R-mango	still	0	1	0	0	18
trans-rotated-R-bee	still	0	1	0	0	14
cis-mirrored-R-loaf	still	0	1	0	0	16
r-bee-and-snake	still	0	1	0	0	13
eater-on-boat	still	0	1	0	0	12
snorkel-loop	still	0	1	0	0	12
beehive-and-table	still	0	1	0	0	12
cis-boat-and-table	still	0	1	0	0	11
trans-barge-with-tail	still	0	1	0	0	10
trans-boat-and-dock	still	0	1	0	0	15
beehive-and-cap	still	0	1	0	0	14
beehive-at-beehive	still	0	1	0	0	12
ship-on-long-boat	still	0	1	0	0	13
bipole	oscillator	0	2	0	0	8
quadpole	oscillator	0	2	0	0	10
spark-coil	oscillator	0	2	0	0	18
jam	oscillator	0	3	0	0	16
mold	oscillator	0	4	0	0	14
unix	oscillator	0	6	0	0	18
figure-eight	oscillator	0	8	0	0	12
tumbler	oscillator	0	14	0	0	16
trans-queen-bee-shuttle	oscillator	0	30	0	0	24
cis-queen-bee-shuttle	oscillator	0	30	0	0	24
loafer	spaceship	0	7	0	1	21
nothing	extinct	0	1	0	0	0

# A symmetric soup keeps the first cells of the plain one.
$ for symmetry in C1 C2 C4 D2 D4 d8; do
>     life-gen -s 1 --size 7x7 --symmetry $symmetry >$symmetry
> done; paste C1 C2 C4 D2 D4 d8
..OO...	..OO...	..OO...	..OOO..	..OOO..	..OOO..
.O.O...	.O.O...	.O.O.O.	.O.O.O.	.O.O.O.	.O.O.O.
.O.O.O.	.O.O.O.	...O..O	.O.O.O.	.O.O.O.	O..O..O
..OO.OO	..OOO..	OOOOOOO	..OOO..	..OOO..	OOOOOOO
.O...O.	.O.O.O.	O..O...	.O...O.	.O.O.O.	O..O..O
OOOOOO.	...O.O.	.O.O.O.	OOOOOOO	.O.O.O.	.O.O.O.
.O...OO	...OO..	...OO..	.O...O.	..OOO..	..OOO..
$ life-gen --symmetry C4 | wc -l -L
     30      30
$ life-gen --symmetry D8 --size 8x6
life-gen: --symmetry D8 needs a square board, such as --size 16x16
Try 'life-gen --help'.
[2]

# An apgcode stands for a name.
$ life-gen --size 9x4 --pattern xq4_153@0,0 --pattern xs6_696@5,0
OOO...O..
..O..O.O.
.O...O.O.
......O..
$ life-gen --pattern xs5_33
life-gen: --pattern: the apgcode gives a population of 5, but spells one of 4
Try 'life-gen --help'.
[2]
$ life-gen --pattern 'xp2_7!'
life-gen: --pattern: an apgcode spells its cells in digits and small letters, not '!'
Try 'life-gen --help'.
[2]

# A file for each record.
$ life-gen -s 2 --size 8x2 --start 1 -n 2 --split 'soup-%02d.txt' && head soup-*
==> soup-01.txt <==
..O.....
OO.OO..O
(empty)
==> soup-02.txt <==
.OO.O...
OO.O.OO.

# A tube has no ends, so a part of it is filled.
$ life-gen -s 2 --rule B3/S23:T0,2 --to rle
#CXRLE Pos=0,-1
x = 40, y = 2, rule = B3/S23:T0,2
2bob3o3bo4bo5bo3b2o2b2ob2o2b2obo$obob2o3bo2b2o2bo5bo4bob2obo2b5o!

# Every name that a census prints makes its object again.
$ for name in $(life-gen --list | grep -vE 'methuselah|gun|nothing' | cut -f 1); do
>     life-gen --pattern $name --topology plane --to rle
> done | life-census > found
$ cut -d ' ' -f 1 found | uniq -c
    111 1
$ while read -r _ code name; do
>     [ "$(life-gen --pattern "$name" --topology plane --to apgcode)" = "$code" ] || echo "$name"
> done < found
$ life-gen --topology plane --pattern 'figure eight@-1e6,2^40' --to rle
#CXRLE Pos=-1000000,1099511627776
x = 6, y = 6, rule = B3/S23
4b2o$2bob2o$bo$4bo$2obo$2o!
