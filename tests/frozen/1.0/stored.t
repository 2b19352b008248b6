# Each stored file opens whole. (scores.txt is opened on the screen, in scripts/term.)
$ cd tests/frozen/1.0
$ life-step -n 0 grid.txt
..OO.....
.O.O....O
.O.O.O.O.
..OO.OOOO
.O...O.O.
OOOOOO...
$ life-step -n 0 --population run.txt
24
15
16
$ life-step -n 0 --to rle pattern.rle pattern.cells pattern.life106 pattern.mc klein.rle
%% pattern.rle
#CXRLE Pos=-3,2 Gen=7
x = 10, y = 5, rule = B36/S23
3b5o$b4ob4o$2o3bobobo$b2o3b4o$7bo!
%% pattern.cells
#CXRLE Pos=-3,2 Gen=7
x = 10, y = 5, rule = B36/S23
3b5o$b4ob4o$2o3bobobo$b2o3b4o$7bo!
%% pattern.life106
#CXRLE Pos=-3,2 Gen=7
x = 10, y = 5, rule = B36/S23
3b5o$b4ob4o$2o3bobobo$b2o3b4o$7bo!
%% pattern.mc
#CXRLE Pos=-3,2 Gen=7
x = 10, y = 5, rule = B36/S23
3b5o$b4ob4o$2o3bobobo$b2o3b4o$7bo!
%% klein.rle
#CXRLE Pos=-4,-3 Gen=3
x = 9, y = 6, rule = B3/S23:K9*,6
4bo2bo$2bo2b3o$b2o2b2obo$ob3o2b2o$b4o3bo$2bo!
$ mm-solve --candidates transcript.txt
GOVR
$ mm-tree --verify strategy.tree
secrets 16
total 45
mean 2.8125
worst 4
first RB
histogram 1 4 8 3
$ mario-score --explain level.txt
column_points 12
line_points 6
hole_points 8
random_points 0
climb_points 4
leap_points 0
sprint_points 2
crossing_points 6
score 38
$ mario-replay --level generated.log | cmp - level.txt
$ mario-replay typed.log
turns 9
additions 5
refused 0
invalid 1
reprompts 0
blocks 11
lines 2
$ mario-replay --level typed.log
[#][#][#][>][#]
[#][#][#][#][#][#]
