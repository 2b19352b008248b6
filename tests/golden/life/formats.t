# dblife pictures. As in Golly, a command counts as a row.
$ printf '%s\n' '! "main" (cells 6 length 2 width 14)' '1k7h@!' '2.O10.O' '4O' | life-step -n 0
#CXRLE Pos=0,1
x = 14, y = 2, rule = B3/S23
2bo10bo$4o!
$ printf '%s\n' '! no command' '.O' '3O' | life-step -n 0 --population
4
$ printf '%s\n' '! a slip' '3O' '2.o' | life-step
life-step: <stdin>:3:3: a row of a dblife picture is made of counts, . and O
[2]
$ printf '%s\n' '!Name: plaintext has no counts' '3O' | life-step
life-step: <stdin>:2:1: '3' is not a cell; write '.' and 'O', or name other symbols with --dead and --alive
[2]

# MCell. On a board, the cells go where Golly puts them.
$ printf '%s\n' '#MCell 4.20' '#GAME Life' '#RULE 23/36' '#SPEED 20' '#L .A$..B$' '#L 3A' | life-step -n 0
#CXRLE Pos=0,0
x = 3, y = 3, rule = B36/S23
bo$2bo$3o!
$ printf '%s\n' '#MCell 4.20' '#BOARD 6x5' '#WRAP 1' '#L .A$..A$3A' | life-step -n 0
#CXRLE Pos=-1,-1
x = 3, y = 3, rule = B3/S23:T6,5
bo$2bo$3o!
$ printf '%s\n' '#MCell 4.20' '#BOARD 6x5' '#WRAP 0' '#L .A$..A$3A' | life-step -n 0 --bare
x = 3, y = 3, rule = B3/S23:P6,5
bo$2bo$3o!
$ printf '%s\n' '#MCell 4.20' '#GAME Weighted Life' '#RULE NW1,NN2' '#L A' | life-step
life-step: <stdin>:4: MCell's family of rules 'Weighted Life' is not supported
[2]
$ printf '%s\n' '#MCell 4.20' '#GAME Generations' '#RULE 345/2/4' '#L AB' | life-step
#CXRLE Pos=0,0 Gen=1
x = 2, y = 1, rule = 345/2/4
BC!
$ printf '%s\n' '#MCell 4.20' '#L 2A3' | life-step
life-step: <stdin>:2:7: MCell's cells are made of counts, ., the letters A to X, and $
[2]
$ printf '%s\n' '#MCell 4.20' '#BOARD 2x2' '#L 3A' | life-step
life-step: <stdin>: a live cell lies outside the universe :P2,2
[2]

# In History and Super files the odd states are alive, and only state 6 changes the evolution.
$ rle() { printf 'x = 0, y = 0, rule = %s\n%s\n' "$1" "$2" | life-step -n 0 --bare; }
$ rle B36/S23History 'ABCDE!'
x = 5, y = 1, rule = B36/S23History
ABCDE!
$ rle B2-a/S12Super 'AGHMNXpA!'
x = 7, y = 1, rule = B2-a/S12Super
AGHMNXpA!
$ rle LifeSuper 'AF!'
x = 2, y = 1, rule = LifeSuper
AF!
$ rle LifeHistory 'AG!'
life-step: <stdin>:2:2: a cell is in state 7, but the rule's states go from 0 to 6
[2]
$ rle LifeSuper 'pB!'
life-step: <stdin>:2:1: a cell is in state 26, but the rule's states go from 0 to 25
[2]
$ printf '%s\n' '[M2]' '#R LifeSuper' '1 25 14 0 13' | life-step -n 0 --bare --to rle
x = 2, y = 2, rule = LifeSuper
pAN$.M!

# A tube has no end one way. A glider goes round it, and every format carries it.
$ printf '%s\n' 'x = 3, y = 3, rule = B3/S23:T0,6' 'bo$2bo$3o!' | life-step -n 24 | tee tube.rle
#CXRLE Pos=5,-1 Gen=24
x = 3, y = 3, rule = B3/S23:T0,6
bo$2bo$3o!
$ for to in cells life106 mc; do life-step -n 0 --to $to tube.rle 2>/dev/null | life-step -n 0 --to rle | cmp - tube.rle; done
$ life-step -n 0 --topology box tube.rle
#CXRLE Pos=5,-1 Gen=24
x = 3, y = 3, rule = B3/S23:P0,6
bo$2bo$3o!
$ life-step -n 0 --topology plane tube.rle
#CXRLE Pos=5,-1 Gen=24
x = 3, y = 3, rule = B3/S23
bo$2bo$3o!
$ echo 'bo$2bo$3o!' | life-step -n 0 --rule Life:P5,0
#CXRLE Pos=-1,0
x = 3, y = 3, rule = B3/S23:P5,0
bo$2bo$3o!
$ printf '%s\n' '#CXRLE Pos=0,2' 'x = 1, y = 2, rule = Life:T0,6' 'o$o!' | life-step
life-step: <stdin>: a live cell lies outside the universe :T0,6
[2]

# A collection. The comments above a header belong to it, and a bad pattern does not stop the rest.
$ printf '%s\n' '#N Blinker' 'x = 3, y = 1' '3o!' 'The next has two states too many:' 'x = 2, y = 1' 'oC$' '2o!' '' '#CXRLE Pos=5,5' 'x = 2, y = 2, rule = B36/S23' '2o$2o!#N Glider' 'x = 3, y = 3' 'bo$2bo$3o!' 'obo$2o!' '#C the end' > all.rle
$ life-step -n 0 --population all.rle
3
life-step: all.rle:6:2: unexpected character; two-state RLE is made of counts, b, o and $, and ends with !
4
life-step: all.rle:14: warning: skipped a pattern that has no header; --many reads it
5
[2]
$ life-step -n 0 --many all.rle
%% Blinker
#CXRLE Pos=0,0
x = 3, y = 1, rule = B3/S23
3o!
life-step: all.rle:6:2: unexpected character; two-state RLE is made of counts, b, o and $, and ends with !
%% all.rle 3
#CXRLE Pos=5,5
x = 2, y = 2, rule = B36/S23
2o$2o!
%% Glider
#CXRLE Pos=0,0
x = 3, y = 3, rule = B3/S23
bo$2bo$3o!
%% all.rle 5
#CXRLE Pos=0,0
x = 3, y = 2, rule = B3/S23
obo$2o!
[2]
$ life-step -n 0 --many --split 'part-%d.cells' all.rle 2>/dev/null; ls part-*
part-0.cells
part-2.cells
part-3.cells
part-4.cells
$ printf '%s\n' 'x = 3, y = 2' '3o$' '#N Block' 'x = 2, y = 2' '2o$2o!' | life-step -n 0 --many --population
life-step: <stdin>:2: the file is cut short: it lacks the final '!', and holds 3x1 of its header's 3x2 cells
4
[2]
$ printf '%s\n' 'o!' 'Next: x = 2, y = 1, rule = B2/S' '2o!' | life-step -n 0 --many --bare
life-step: <stdin>:2: warning: skipped the text 'Next: '
%% 1
x = 1, y = 1, rule = B3/S23
o!
%% 2
x = 2, y = 1, rule = B2/S
2o!
$ life-step -n 0 --many --bare samples/life/acorn.rle
x = 7, y = 3, rule = B3/S23
bo$3bo$2o2b3o!

# Comments go from format to format, and stay comments.
$ printf '%s\n' '#N Blinker' '#O John Conway' '#C Rule: not a rule' '#' '# indented' 'x = 3, y = 1' '3o! the end' '#C [[ GPS 2 ]]' > notes.rle
$ for to in rle cells life106 mc; do life-step -n 0 --keep-comments --to $to notes.rle; done
#CXRLE Pos=0,0
#N Blinker
#O John Conway
#C Rule: not a rule
#C
#C indented
#C the end
#C [[ GPS 2 ]]
x = 3, y = 1, rule = B3/S23
3o!
!Name: Blinker
!Author: John Conway
!- Rule: not a rule
!
!indented
!the end
![[ GPS 2 ]]
!Rule: B3/S23
!Position: 0 0
OOO
#Life 1.06
#D Name: Blinker
#D Author: John Conway
#D Rule: not a rule
#D
#D indented
#D the end
#D [[ GPS 2 ]]
0 0
1 0
2 0
[M2] (ludix)
#R B3/S23
#N Blinker
#O John Conway
#C Rule: not a rule
#C
#C indented
#C the end
#C [[ GPS 2 ]]
$$$$$$$***$
4 0 0 1 0
5 0 0 2 0
6 0 3 0 0
$ life-step -n 0 --keep-comments --to cells notes.rle | life-step -n 0 --keep-comments --to mc | life-step -n 0 --keep-comments --bare --to rle
#N Blinker
#O John Conway
#C - Rule: not a rule
#C
#C indented
#C the end
#C [[ GPS 2 ]]
x = 3, y = 1, rule = B3/S23
3o!
$ cat notes.rle notes.rle | life-step -n 0 --many --keep-comments --bare | grep -c GPS
2

# Warnings about Golly come once, and only when a file is saved.
$ life-gen --seed 1 --to cells | head -n 1
!Rule: B3/S23:T40,30
$ life-gen --seed 1 --count 3 --to cells > saved
life-gen: warning: Golly ignores the rule and the edges in plaintext, but not in RLE
$ printf '#CXRLE Pos=2147483645,0\n3o!\n' | life-step -n 0 > saved
$ printf '#CXRLE Pos=2147483646,0\n3o!\n' | life-step -n 0 > saved
life-step: warning: Golly misplaces cells beyond 2^31 in this format, but not in a macrocell file
$ printf '#CXRLE Pos=0,-2147483649\n3o!\n' | life-step -n 0 --to life106 > saved
life-step: warning: Golly misplaces cells beyond 2^31 in this format, but not in a macrocell file
$ printf '#CXRLE Pos=0,-2147483649\n3o!\n' | life-step -n 0 --to mc > saved
$ printf 'x = 1, y = 1, rule = B0/S:T3,3\no!\n' | life-step -n 2 > saved
$ printf 'x = 1, y = 1, rule = B08/S8:T3,3\no!\n' | life-step --population
life-step: <stdin>: warning: on a finite board, B08/S8 runs by its true definition; Golly may show other cells, since it inverts them for B0
0
$ for n in 1 2; do echo $n; echo 'O..' | life-step -n $n --rule B0/S --to rle > saved; done
1
life-step: warning: on a finite board, B0/S runs by its true definition; Golly may show other cells, since it inverts them for B0
2
$ echo 'O..' | life-step --rule B0/S > saved

# Apgcodes are a record a line, and come out as RLE unless asked for.
$ echo xq4_153 | life-step -n 0
#CXRLE Pos=0,0
x = 3, y = 3, rule = B3/S23
3o$2bo$bo!
$ printf '%s\n' '# common objects' xs4_33 '' '12 xp2_7 blinker' | life-step -n 0 --bare
%% xs4_33
x = 2, y = 2, rule = B3/S23
2o$2o!
%% 12 xp2_7 blinker
x = 1, y = 3, rule = B3/S23
o$o$o!
$ printf '%s\n' xs4_33 xp2_7 xq4_153 xp15_4r4z4r4 xs0_0 | life-step -n 3 --to apgcode
xs4_33
xp2_7
xq4_153
xp15_4r4z4r4
xs0_0
$ printf '%s\n' xs4_33 xs4-33 yl144_1_16 'xs4_33 xp2_7' xp2_7 | life-step --population
4
life-step: <stdin>:2:1: expected an apgcode, such as xq4_153, not 'xs4-33'
life-step: <stdin>:3:1: expected an apgcode, such as xq4_153, not 'yl144_1_16'
life-step: <stdin>:4:8: expected one apgcode on each line
3
[2]
$ printf '%s\n' xq4_153 'x = 3, y = 1' '3o!' | life-step --population
life-step: <stdin>:1: warning: skipped the title 'xq4_153'
3
$ life-step --to apgcode samples/life/glider.txt samples/life/r-pentomino.rle
xq4_153
life-step: samples/life/r-pentomino.rle: the pattern has no apgcode: it is not a still life, oscillator or spaceship within 1024x1024 cells, a period of 2^20, and 2^27 cells in all its phases
[2]

# --split writes a file for each record, numbered from 0.
$ printf '%s\n' '%% a' OO. '%% b' O?. '%% c' OOO | life-step -n 0 --split 'grid-%02d.txt' 2>/dev/null; head grid-*
==> grid-00.txt <==
OO.
(empty)
==> grid-02.txt <==
OOO
$ life-step --population --split 'n-%d' samples/life/glider.txt
life-step: --population and --split cannot be used together
Try 'life-step --help'.
[2]
