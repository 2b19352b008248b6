# One glider in every format, with its rule, place and generation.
$ echo 'bo$2bo$3o!' | life-step -n 8 --rule HighLife > glider.rle; cat glider.rle
#CXRLE Pos=2,2 Gen=8
x = 3, y = 3, rule = B36/S23
bo$2bo$3o!
$ for format in grid cells life106 mc; do life-step -n 0 --to $format glider.rle; done
.O.
..O
OOO
!Rule: B36/S23
!Position: 2 2
!Generation: 8
.O.
..O
OOO
#Life 1.06
#R B36/S23
#G 8
3 2
4 3
2 4
3 4
4 4
[M2] (ludix)
#R B36/S23
#G 8
$...*$....*$..***$
4 1 0 0 0
5 2 0 0 0
6 0 0 0 3
$ for format in rle cells life106 mc; do life-step -n 0 --bare --to $format glider.rle; done
x = 3, y = 3, rule = B36/S23
bo$2bo$3o!
!Rule: B36/S23
.O.
..O
OOO
#Life 1.06
#R B36/S23
1 0
2 1
0 2
1 2
2 2
[M2] (ludix)
#R B36/S23
$$$$$$$.*$
4 0 0 1 0
5 0 0 2 0
..*$***$
4 4 0 0 0
5 5 0 0 0
6 0 3 0 6
$ for name in a.cells a.MC a.rle.gz; do life-step -n 0 -o $name glider.rle; gzip -dcf $name | head -n 1; done
life-step: warning: Golly ignores the rule and the edges in plaintext, but not in RLE
!Rule: B36/S23
[M2] (ludix)
#CXRLE Pos=2,2 Gen=8

# An empty plane.
$ for format in grid cells rle life106 mc; do echo 'o!' | life-step --to $format; done
.
!Rule: B3/S23
!Position: 0 0
!Generation: 1
.
#CXRLE Pos=0,0 Gen=1
x = 0, y = 0, rule = B3/S23
!
#Life 1.06
#G 1
[M2] (ludix)
#R B3/S23
#G 1

# Life 1.05 comes out as RLE, and a grid on the plane as plaintext.
$ printf '%s\n' '#Life 1.05' '#D a blinker' '#N' '#P -1 4' '***' | life-step
#CXRLE Pos=0,3 Gen=1
x = 1, y = 3, rule = B3/S23
o$o$o!
$ printf '%s\n' '000' '111' '000' | life-step --topology plane
!Rule: B3/S23
!Position: 1 0
!Generation: 1
O
O
O

# Plaintext is known by its name too, and keeps its stars.
$ printf '%s\n' '.*' '..*' '***' > stars.cells; life-step -n 4 stars.cells
!Rule: B3/S23
!Position: 1 1
!Generation: 4
.*.
..*
***
$ life-step --from grid stars.cells
life-step: stars.cells:2: this row has 3 cells, but the first has 2
[2]
$ printf '%s\n' '0 0' '1 0' '2 0' | life-step --from life106
#Life 1.06
#G 1
1 -1
1 0
1 1

# RLE as it is found.
$ printf '%s\n' '#####' '#N Blinker' '#O' '#r 23/36' 'x = 3, y = 1' '3o!' | life-step --bare
x = 1, y = 3, rule = B36/S23
o$o$o!
$ printf '%s\n' 'Here is the one I found:' '' '  x = 3, y = 1, rule = b3s23' '  3o !' | life-step --bare
life-step: <stdin>:1: warning: skipped the title 'Here is the one I found:'
x = 1, y = 3, rule = B3/S23
o$o$o!
$ echo 'x = 3, y = 3, rule = B3/S23 bo$2bo$3o!' | life-step -n 0 --to grid
.O.
..O
OOO
$ printf '%s\n' 'x = 3, y = 1' '3o!' 'x = 2, y = 2' '2o$2o!' | life-step --population
3
4
$ printf '%s\n' 'x = 3, y = 9' '3o$3o' | life-step -n 0 --population
life-step: <stdin>:2: the file is cut short: it lacks the final '!', and holds 3x2 of its header's 3x9 cells
[2]
$ printf '%s\n' 'x = 3, y = 1' '3o$' 'x = 2, y = 2' '2o$2o!' | life-step
%% 1
#CXRLE Pos=1,-1 Gen=1
x = 1, y = 3, rule = B3/S23
o$o$o!
%% 2
#CXRLE Pos=0,0 Gen=1
x = 2, y = 2, rule = B3/S23
2o$2o!
$ printf '%s\n' 'x = 3, y = 2' '3o$1' | life-step
life-step: <stdin>:2: the file is cut short: it ends with a count
[2]
$ printf '%s\n' 'x = 3, y = 1' 'oBo!' | life-step
life-step: <stdin>:2:2: unexpected character; two-state RLE is made of counts, b, o and $, and ends with !
[2]
$ printf '%s\n' 'x = 3, y = 1, colour = red' '3o!' | life-step
life-step: <stdin>:1:15: expected a header such as 'x = 3, y = 3, rule = B3/S23'
[2]
$ printf '%s\n' '#CXRLE Pos=1' 'x = 3, y = 1' '3o!' | life-step
life-step: <stdin>:1:13: expected two coordinates, x and y, within the limit of 2^62
[2]

# Rules, by any spelling. Others are refused by name, unless --rule replaces them.
$ for rule in b36s23 23/36 S23/B36 'high life' B2/S /2 'Day & Night'; do echo 'o!' | life-step -n 0 --bare --rule "$rule" | head -n 1; done
x = 1, y = 1, rule = B36/S23
x = 1, y = 1, rule = B36/S23
x = 1, y = 1, rule = B36/S23
x = 1, y = 1, rule = B36/S23
x = 1, y = 1, rule = B2/S
x = 1, y = 1, rule = B2/S
x = 1, y = 1, rule = B3678/S34678
$ for rule in 345/2/4 B9/S R5,C0,M1,S34..58,B34..45,NM; do printf 'x = 1, y = 1, rule = %s\no!\n' $rule | life-step; done
#CXRLE Pos=0,0 Gen=1
x = 1, y = 1, rule = 345/2/4
B!
life-step: <stdin>:1:22: the rule 'B9/S' is not supported: it is no rule that ludix knows (ludix runs rules on the eight nearest neighbours, such as B3/S23)
life-step: <stdin>:1:22: the rule 'R5,C0,M1,S34..58,B34..45,NM' is not supported: it is a Larger than Life rule, which can look beyond the nearest cells (ludix runs rules on the eight nearest neighbours, such as B3/S23)
[2]
$ printf 'x = 3, y = 1, rule = 345/2/4\n3o!\n' | life-step --rule Life --population
3
$ echo 'o!' | life-step --rule Wireworld
#CXRLE Pos=0,0 Gen=1
x = 1, y = 1, rule = WireWorld
B!

# Universes. A rule without a suffix keeps the file's.
$ for suffix in t8 P8,6 T8+11,6 K8,6 'K8*-3,6' C8,6 S8; do echo 'o!' | life-step -n 0 --bare --rule Life:$suffix | head -n 1; done
x = 1, y = 1, rule = B3/S23:T8,8
x = 1, y = 1, rule = B3/S23:P8,6
x = 1, y = 1, rule = B3/S23:T8+3,6
x = 1, y = 1, rule = B3/S23:K8,6*
x = 1, y = 1, rule = B3/S23:K8*+1,6
x = 1, y = 1, rule = B3/S23:C8,6
x = 1, y = 1, rule = B3/S23:S8
$ for suffix in K0,68 S8,6 'T8*,6' T8+1,6+1 'K8*,6+1' C8+1,6 Q8; do printf 'x = 1, y = 1, rule = Life:%s\no!\n' $suffix | life-step; done
life-step: <stdin>:1:22: in the rule 'Life:K0,68', the universe ':K0,68' is not supported: only :T and :P can have an endless side (0), and then no shift
life-step: <stdin>:1:22: in the rule 'Life:S8,6', the universe ':S8,6' is not supported: a sphere must be square
life-step: <stdin>:1:22: in the rule 'Life:T8*,6', the universe ':T8*,6' is not supported: only a Klein bottle takes a twist (*), on one pair of edges
life-step: <stdin>:1:22: in the rule 'Life:T8+1,6+1', the universe ':T8+1,6+1' is not supported: a shift goes on one pair of a torus's edges, or on a Klein bottle's twist
life-step: <stdin>:1:22: in the rule 'Life:K8*,6+1', the universe ':K8*,6+1' is not supported: a shift goes on one pair of a torus's edges, or on a Klein bottle's twist
life-step: <stdin>:1:22: in the rule 'Life:C8+1,6', the universe ':C8+1,6' is not supported: a shift goes on one pair of a torus's edges, or on a Klein bottle's twist
life-step: <stdin>:1:22: in the rule 'Life:Q8', the universe ':Q8' is not supported: expected :T, :P, :K, :C or :S and a size, as in :T40,30
[2]
$ life-step -n 0 --rule HighLife samples/life/klein-glider.rle
#CXRLE Pos=-1,-1
x = 3, y = 3, rule = B36/S23:K20*,12
bo$2bo$3o!
$ life-step -n 0 --topology box samples/life/klein-glider.rle
#CXRLE Pos=-1,-1
x = 3, y = 3, rule = B3/S23:P20,12
bo$2bo$3o!
$ life-step -n 0 --topology plane samples/life/klein-glider.rle
#CXRLE Pos=-1,-1
x = 3, y = 3, rule = B3/S23
bo$2bo$3o!
$ printf '#CXRLE Pos=1,0\nx = 3, y = 1, rule = Life:T4,4\n3o!\n' | life-step
life-step: <stdin>:3:3: a live cell lies outside the universe :T4,4
[2]

# --size centres, rounding to the top left.
$ life-step -n 0 --size 6x4 --to grid glider.rle
..O...
...O..
.OOO..
......
$ printf '%s\n' 'O..' '...' | life-step -n 0 --size 6x3
.O....
......
......
$ printf '%s\n' '.....' '...OO' | life-step -n 0 --size 4x1
.OO.
$ life-step --size 2x9 glider.rle
life-step: glider.rle: the pattern is 3x3 and does not fit on a board of 2x9
[2]
$ life-step --topology torus glider.rle
life-step: glider.rle: this pattern lies on the unbounded plane; give it a finite board with --size WxH
[2]
$ life-step --topology plane --size 9x9 glider.rle
life-step: --size and --topology plane cannot be used together
Try 'life-step --help'.
[2]
$ life-step --rule Life:T8,8 --size 9x9 glider.rle
life-step: --size contradicts the suffix of --rule
Try 'life-step --help'.
[2]
$ life-step --size 9 glider.rle
life-step: --size: expected a width and a height from 1, as in 40x30, not '9'
Try 'life-step --help'.
[2]

# Faulty files.
$ printf '%s\n' '[M2]' '***$' '4 0 0 0 1' '5 0 0 0 1' | life-step
life-step: <stdin>:4:9: square 1 is of level 3, not 4
[2]
$ printf '%s\n' '[M2]' '***$' '4 0 0 0 1' '**$' | life-step
life-step: <stdin>:4: the file is cut short: its last square is not the largest
[2]
$ printf '%s\n' '[M2]' '*********$' | life-step
life-step: <stdin>:2:9: expected at most 8 rows of 8 cells, written with . * and $
[2]
$ printf '%s\n' '[M2]' '***$' '4 0 0 1' | life-step
life-step: <stdin>:3:8: expected a level and the numbers of four squares
[2]
$ printf '%s\n' '[M3]' | life-step
life-step: <stdin>:1: the format '[M3]' is not supported
[2]
$ printf '%s\n' '#Life 1.06' '0 0' '1' | life-step
life-step: <stdin>:3:2: expected two coordinates, x and y, within the limit of 2^62
[2]
$ printf '%s\n' '#Life 1.06' '0 0 0' | life-step
life-step: <stdin>:2:4: expected the end of the line after x and y
[2]
$ printf '%s\n' '!Name: a' 'OO' '!Name: b' 'OO' | life-step
%% a
!Rule: B3/S23
!Position: 0 0
!Generation: 1
.
%% b
!Rule: B3/S23
!Position: 0 0
!Generation: 1
.

# A macrocell file of 2^100 cells is stepped and written, but never listed.
$ { printf '%s\n' '[M2]' '$.**$.**$'; for n in $(seq 49); do echo $((n + 3)) $n $n $n $n; done; } > vast.mc
$ life-step -n 1000 vast.mc | life-step --population
1267650600228229401496703205376
$ life-run --summary vast.mc
fate still
generation 0
period 1
dx 0
dy 0
population 1267650600228229401496703205376
$ life-step --to rle vast.mc
life-step: vast.mc: 1267650600228229401496703205376 live cells are past the limit of 2^32 printed cells; use --to mc
[2]
$ life-step --to grid vast.mc
life-step: vast.mc: a rectangle of 4503599627370490x4503599627370490 is past the limit of 2^32 printed cells; use --to mc
[2]
$ life-step --size 40x30 vast.mc
life-step: vast.mc: the pattern is 4503599627370490x4503599627370490 and does not fit on a board of 40x30
[2]

# Other limits.
$ echo '4000000000000000000o!' | life-step
life-step: <stdin>:1:20: this run is past the limit of 2^32 live cells
[2]
$ echo '4611686018427387904b2o!' | life-step
life-step: <stdin>:1:23: the pattern passes the limit of 2^62 for coordinates
[2]
$ printf 'x = 1, y = 1, rule = Life:T99999,99999\no!\n' | life-step
life-step: <stdin>:2: a board of 99999x99999 is past the limit of 2^32 cells
[2]
$ printf '#CXRLE Gen=4611686018427387904\no!\n' | life-step
life-step: <stdin>: the run would pass the limit of 2^62 generations
[2]

# Records keep their labels, and a bad one does not stop the rest.
$ printf '%s\n' '%% one' 'OO.' '%% two' 'O?.' '%% three' '3o!' | life-step --bare
life-step: warning: --bare has no effect: this format has no position or generation
%% one
...
life-step: <stdin>:4:2: '?' is not a cell; write '.' and 'O', or name other symbols with --dead and --alive
%% three
x = 1, y = 3, rule = B3/S23
o$o$o!
[2]
$ life-step --population samples/life/acorn.rle samples/life/glider.txt
8
5
$ life-step --bare samples/life/r-pentomino.rle samples/life/diehard.cells
%% samples/life/r-pentomino.rle
x = 3, y = 3, rule = B3/S23
3o$o$2o!
%% samples/life/diehard.cells
!Rule: B3/S23
OO...O.O
OO....O.
......O.
