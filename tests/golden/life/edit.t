# Turns are clockwise, x swaps left and right, and edits apply in the order given.
$ printf 'OOO\nO..\n' >l.txt
$ for angle in 90 180 270; do echo "%% $angle"; life-edit --rotate $angle l.txt; done
%% 90
OO
.O
.O
%% 180
..O
OOO
%% 270
O.
O.
OO
$ life-edit --flip x l.txt; life-edit --flip Y l.txt
OOO
..O
O..
OOO
$ life-edit --flip x --rotate 90 l.txt; life-edit --rotate 90 --flip x l.txt
.O
.O
OO
OO
O.
O.
$ printf '[[1, 1, 1], [1, 0, 0]]\n' | life-edit --rotate 90
[[1, 1], [0, 1], [0, 1]]

# On a board, moves wrap unless there is nowhere to go.
$ life-edit --pad 1 --move -2,2^40 l.txt
.....
OO..O
....O
.....
$ life-edit --topology box --move 1,0 l.txt
life-edit: l.txt: live cells would fall outside the board of 3x2; pad it first
[2]
$ life-edit --rule B3/S23:K3*,2 --move 0,1 l.txt
..O
OOO

# The rectangle of --crop may be left out.
$ life-edit --pad 3 --crop l.txt
OOO
O..
$ life-edit --crop -1,1,3x2 l.txt; life-edit l.txt --crop=1,0,2x1
.O.
...
OO
$ echo ... | life-edit --crop
.

# A board keeps its edges, turned or resized with it.
$ for edges in T3+1,2 K3*,2 P3,2; do
>     life-edit --rule B3/S23:$edges --pad 1 --rotate 90 --to rle l.txt | grep rule
> done
x = 2, y = 3, rule = B3/S23:T4,5-1
x = 2, y = 3, rule = B3/S23:K4,5*
x = 2, y = 3, rule = B3/S23:P4,5
$ life-edit --rule B3/S23:S4 --crop 0,0,4x3 l.txt
life-edit: l.txt: a sphere must be square
[2]
$ life-edit --rule B3/S23:S4 --flip x l.txt
life-edit: warning: B3/S23:S4 lacks this symmetry, so the pattern may now run differently
....
.OOO
...O
....

# On the plane a pattern turns where it is, and keeps its rule and generation.
$ printf '#CXRLE Pos=10,-20 Gen=7\nx = 3, y = 2, rule = B36/S23\n3o$o!\n' >l.rle
$ life-edit --rotate 90 --move 1e3,0 l.rle
#CXRLE Pos=1010,-20 Gen=7
x = 2, y = 3, rule = B36/S23
2o$bo$bo!
$ life-edit --pad 1 l.rle; life-edit --pad 1 --rotate 90 --to grid l.rle
#CXRLE Pos=9,-21 Gen=7
x = 5, y = 4, rule = B36/S23
$b3o$bo!
....
.OO.
..O.
..O.
....
$ life-edit --crop 11,-21,4x3 --to cells l.rle
!Rule: B36/S23
!Position: 11 -21
!Generation: 7
....
OO..
....
$ life-edit --move 2^62,0 l.rle
life-edit: l.rle: the pattern passes the limit of 2^62 for coordinates
[2]
$ life-edit --pad 2^62 l.rle
life-edit: l.rle: the pattern passes the limit of 2^62 for coordinates
[2]

# A tube wraps one way only, and turns into a tube the other way.
$ printf '#CXRLE Pos=100,-2\nx = 3, y = 2, rule = B3/S23:T0,4\n3o$o!\n' >tube.rle
$ life-edit --move 5,-1 tube.rle; life-edit --rotate 90 tube.rle
#CXRLE Pos=105,-2
x = 3, y = 4, rule = B3/S23:T0,4
o3$3o!
#CXRLE Pos=0,100
x = 2, y = 3, rule = B3/S23:T4,0
2o$bo$bo!
$ life-edit --canonical tube.rle >form
$ life-edit --move 5,-1 --rotate 270 --canonical tube.rle | cmp - form

# Combining.
$ printf '.O.\n.OO\n' >m.txt
$ for edit in add remove xor; do echo "%% $edit"; life-edit --$edit m.txt l.txt; done
%% add
OOO
OOO
%% remove
O.O
O..
%% xor
O.O
OOO
$ life-edit --add l.rle l.txt
life-edit: l.txt: live cells would fall outside the board of 3x2; pad it first
[2]
$ life-edit --remove l.rle l.txt
OOO
O..
$ life-edit --add missing.txt l.txt -o l.txt; cat l.txt
life-edit: missing.txt: No such file or directory
life-edit: l.txt was not written
OOO
O..
$ life-run -n 1 l.txt | life-edit --xor - m.txt
life-edit: <stdin>:6: this is a second pattern, but only one can be combined
[2]

# Each record is edited, and a label of life-run stays true.
$ life-run -n 1 --size 5x4 l.txt | life-edit --crop 0,0,2x3
%% generation 0 population 2
..
.O
.O
%% generation 1 population 2
..
.O
.O
$ life-edit --flip x l.txt m.txt --split 'part-%d.rle' && tail -qn 1 part-*
3o$2bo!
bo$2o!

# The canonical form: a glider has two, whatever its place, direction and phase.
$ life-gen --pattern glider --size 7x5 >g.txt
$ life-run -n 39 g.txt | life-edit --rotate 90 --canonical --to rle --bare | grep '!' | sort | uniq -c
     20 2o$b2o$o!
     20 3o$o$bo!
$ life-edit --canonical l.rle
#CXRLE Pos=0,0
x = 3, y = 2, rule = B36/S23
3o$o!
$ life-edit --canonical --rule B3/S23:C3,2 l.txt
life-edit: l.txt: there is no canonical form on :C3,2, only on the plane, in a box and on a torus without a shift
[2]

# A hexagonal rule has only half the symmetries.
$ life-edit --rule B2/S34H --flip x l.rle >flipped.rle
life-edit: warning: B2/S34H lacks this symmetry, so the pattern may now run differently
$ life-edit --rule B2/S34H --rotate 180 l.rle >turned.rle
$ life-edit --rule B2/S34H --canonical --bare l.rle turned.rle flipped.rle | grep '!'
3o$o!
3o$o!
3o$2bo!

# A macrocell is never expanded: this square of 2^40 by 2^40 cells is all alive.
$ { printf '[M2]\n'; printf '********$%.0s' 1 2 3 4 5 6 7 8; echo
>   for level in $(seq 4 40); do i=$((level - 3)); echo $level $i $i $i $i; done; } >vast.mc
$ life-edit --move 3,5 --rotate 90 --pad 9 --xor vast.mc --canonical vast.mc | life-step -n 0 --population
17592186044386
$ echo $((2 * ((3 + 5) * (1 << 40) - 3 * 5)))
17592186044386
$ life-edit --crop -7,-2^38,1000001x2^39 vast.mc | life-step -n 0 --population
549756363643813888
$ echo $((1000001 * (1 << 39)))
549756363643813888

# Slips.
$ life-edit --rotate 45 l.txt
life-edit: --rotate: expected a multiple of 90 degrees, such as 90 or -90, not '45'
Try 'life-edit --help'.
[2]
$ life-edit --flip horizontal l.txt
life-edit: --flip: expected x to swap left and right, or y to swap top and bottom, not 'horizontal'
Try 'life-edit --help'.
[2]
$ life-edit --move 3 l.txt
life-edit: --move: expected cells to the right and cells down, as in 5,-3, not '3'
Try 'life-edit --help'.
[2]
$ life-edit --move 1.5,2 l.txt
life-edit: --move: expected cells to the right and cells down, as in 5,-3, not '1.5,2'
Try 'life-edit --help'.
[2]
$ life-edit --crop 10,10 l.txt
life-edit: --crop: expected a rectangle such as 40x30, 40x30@-5,10 or -5,10,40x30, not '10,10'
Try 'life-edit --help'.
[2]
$ life-edit --crop 0,0,0x5 l.txt
life-edit: --crop: expected a rectangle such as 40x30, 40x30@-5,10 or -5,10,40x30, not '0,0,0x5'
Try 'life-edit --help'.
[2]
$ life-edit --pad -1 l.txt
life-edit: --pad: expected a number of cells, from 0, not '-1'
Try 'life-edit --help'.
[2]
