# A row that shares its line with other text is never skipped as a title.
$ show() { life-step -n 0 --to grid "$@"; }
$ printf '%s\n' 'Grille : 0 1 0 0 0' '0 0 1 0 0' '1 1 1 0 0' | show
life-step: <stdin>:1:10: this looks like a row of the grid, on a line of other text; give each row a line of its own
[2]
$ printf '%s\n' 'Voici la grille de départ : .....' '..O..' '.OOO.' | show
life-step: <stdin>:1:29: this looks like a row of the grid, on a line of other text; give each row a line of its own
[2]
$ printf '%s\n' 'Enter the grid....O.' '...' '...' | show
life-step: <stdin>:1:15: this looks like a row of the grid, on a line of other text; give each row a line of its own
[2]
$ printf '%s\n' '0,1,0   <- this is the top row' '0,0,1' | show
life-step: <stdin>:1:9: '<' is not a cell: this grid is written with '0' and '1'
[2]
$ printf '%s\n' 'The next generation [0, 1, 0]' '[0, 0, 1]' | show
life-step: <stdin>:1:22: this looks like a row of the grid, on a line of other text; give each row a line of its own
[2]
$ printf '%s\n' 'Next generation is False True' 'True True' | show
life-step: <stdin>:1:20: this looks like a row of the grid, on a line of other text; give each row a line of its own
[2]
$ printf '%s\n' '#..#' '# the middle row' '.##.' | show
life-step: <stdin>:1:1: this looks like a row of the grid, on a line of other text; give each row a line of its own
[2]
$ printf '%s\n' '# my grid' '#.p#.' '..#..' | show
life-step: <stdin>:2:3: 'p' is not a cell: this grid is written with '.' and '#'
[2]
$ printf '\033[H\033[2J\033[3J.O...\n..O..\n' | show
.O...
..O..
$ printf 'O\033[2CO\n....\n' | show
life-step: <stdin>:1:2: 'U+001B' is not a cell; write '.' and 'O', or name other symbols with --dead and --alive
[2]
$ printf '%s\n' 'The glider: .O' ..O OOO > prompt.cells; show prompt.cells
life-step: prompt.cells:1:13: this looks like a row of the grid, on a line of other text; give each row a line of its own
[2]

# A title that only has a few cells in it, or is underlined or framed, still is one.
$ printf '%s\n' 'Generation 10' '0 1' '1 0' | show
life-step: <stdin>:1: warning: skipped the title 'Generation 10'
0 1
1 0
$ printf '%s\n' '--- Generation 1 ---' '-#-' '---' | show
life-step: <stdin>:1: warning: skipped the title '--- Generation 1 ---'
-#-
---
$ printf '%s\n' '########' '# a title' '#' '.#.' '##.' | show
life-step: <stdin>:1: warning: skipped a title of 3 lines, from '########'
.#.
##.

# Nor is a header or the start of RLE skipped. This replicator has 24 cells only under its own rule.
$ runs='2b3o$bo2bo$o3bo$o2bo$3o!'; header='x = 5, y = 5, rule = B36/S23'
$ count() { life-step -n 12 --population; }
$ printf '[code]%s\n%s[/code]\n' "$header" "$runs" | count
24
$ printf '<pre><code>%s\n%s</code></pre>\n' "$header" "$runs" | count
24
$ printf 'Code: Select all\n[CODE]\n%s\n%s\n[/CODE]\n' "$header" "$runs" | count
life-step: <stdin>:1: warning: skipped the title 'Code: Select all'
24
$ printf 'Look at this: %s\n%s\n' "$header" "$runs" | count
life-step: <stdin>:1: warning: skipped the text 'Look at this: '
24
$ printf '> %s\n\n%s\n' "$header" "$runs" | count
24
$ printf 'rule = B36/S23, y = 5, x = 5\n%s\n' "$runs" | count
24
$ printf 'x = 5, y = 5,\nrule = B36/S23\n%s\n' "$runs" | count
24
$ printf 'It was at x = 3, y = 1\n%s\n%s\n' "$header" "$runs" | count
life-step: <stdin>:1: warning: skipped the title 'It was at x = 3, y = 1'
24
$ printf '%s\n' 'The glider is bo$2bo$' '3o!' | show
life-step: <stdin>:1: warning: skipped the text 'The glider is '
.O.
..O
OOO
$ printf '%s\n' '2b3o$bq2bo$' '3o!' | show
life-step: <stdin>:1:7: unexpected character; two-state RLE is made of counts, b, o and $, and ends with !
[2]
$ printf '%s\n' '[code]!Rule: B36/S23' 'OO[/code]' | life-step -n 0 --bare --to rle
x = 2, y = 1, rule = B36/S23
2o!
$ printf '%s\n' '[code].O.' 'OOO[/code]' | show
.O.
OOO

# Life 1.05 without its first line lies on the plane. In RLE, #P and #R are mere comments.
$ printf '%s\n' '#D a glider' '#R 23/36' '#P -1 -1' '.*.' '..*' '***' | life-step -n 4
#CXRLE Pos=0,0 Gen=4
x = 3, y = 3, rule = B36/S23
bo$2bo$3o!
$ printf '%s\n' '#P -1 -1' '#R 5 5' 'x = 3, y = 1' '3o!' | life-step -n 0
#CXRLE Pos=0,0
x = 3, y = 1, rule = B3/S23
3o!

# Damaged RLE.
$ printf 'x = 7, y = 3\nbo$3bo$2o2b' | life-step -n 0 --population
life-step: <stdin>:2: the file is cut short: it lacks the final '!', and holds 4x3 of its header's 7x3 cells
[2]
$ printf 'x = 7, y = 3\nbo$3bo$2o' | life-step -n 0 --population
life-step: <stdin>:2: the file is cut short: it lacks the final '!', and holds 4x3 of its header's 7x3 cells
[2]
$ printf 'x = 3, y = 3\nbo$2bo$' | life-step -n 0 --population
life-step: <stdin>:2: the file is cut short: it lacks the final '!', and holds 3x2 of its header's 3x3 cells
[2]
$ printf 'bo$2bo$' | life-step -n 0 --population
life-step: <stdin>:1: warning: the pattern may be cut short: it lacks the final '!'
2
$ printf 'x = 3, y = 3\nbo$2bo$3o' | life-step -n 0 --population
5
$ printf 'x = 12, y = 1\n1 2o!\n' | life-step -n 0 --population
life-step: <stdin>:2:2: a space stands inside a count
[2]
$ printf 'x = 12, y = 1\n1\t \t2o!\n' | life-step -n 0 --population
life-step: <stdin>:2:4: a space stands inside a count
[2]
$ printf 'x = 3, y = 3\nb0$2bo$3o!\n' | life-step -n 0 --population
life-step: <stdin>:2:2: a count cannot be 0; a live cell is the letter o
[2]
$ printf 'x = 3, y = 3\nbo$2bo$3!\n' | life-step -n 0 --population
life-step: <stdin>:2:9: a cell is missing after the last count
[2]
$ printf 'x = 3, y = 1, rul = 23/36\n3o!\n' | life-step -n 0 --population
life-step: <stdin>:1:15: expected a header such as 'x = 3, y = 3, rule = B3/S23'
[2]
$ printf 'x = 200, y = 1\n100b 100 o!\n' | life-step -n 0 --population
100
$ printf 'O\032O.\n...\n' | show
life-step: <stdin>:1:2: 'U+001A' is not a cell; write '.' and 'O', or name other symbols with --dead and --alive
[2]

# A bare picture in a file with a pattern's name lies on the plane, unless a board is asked for.
$ printf '%s\n' .O. ..O OOO > glider.lif; life-step -n 4 --population glider.lif
5
$ life-step -n 4 --population --topology torus glider.lif
0
$ printf '%s\n' .O ..O OOO > short.lif; life-step short.lif
!Rule: B3/S23
!Position: 0 1
!Generation: 1
O.O
.OO
.O.

# Comments that look like rows, and RLE as older programs wrote it.
$ printf '%s\n' '#' '#' 'x = 3, y = 1' '3o!' | show
OOO
$ printf '%s\n' '#C Blinker' '#' '# -----' '' '#.#' '# 0 1' '3o!' | show
OOO
$ printf '%s\n' '#.#' '###' '#..' | show
#.#
###
#..
$ printf '%s\n' 'x = 3, y = 2' '3x$yo!' | show
OOO
OO.
$ printf '%s\n' 'x = 3, y = 1, h = 1, v = -2' '3o!' | show
OOO
$ printf '%s\n' 'x=3,y=1,rule=B36/S23:T5,3,h=1' '3o!' | life-step -n 0 --bare
x = 3, y = 1, rule = B36/S23:T5,3
3o!

# Tuples.
$ echo '((0, 1, 0), (0, 1, 1))' | life-step -n 0
((0, 1, 0), (0, 1, 1))
$ echo 'grille = [(0, 1, 0), (0, 1, 1)]' | life-step -n 0
grille = [(0, 1, 0), (0, 1, 1)]
$ printf '%s\n' '(False, True)' '(True, True)' | life-step -n 0
(False, True)
(True, True)
$ printf '%s\n' 'grid = (' '    ".O.",' '    "OO.",' ')' | life-step -n 0
grid = (
    ".O.",
    "OO.",
)
$ echo 'array(((1, 0),))' | life-step -n 0 --size 2x2
array(((1, 0), (0, 0),))
$ printf '%s\n' 'Shape: (2, 3)' '010' '011' | life-step -n 0
life-step: <stdin>:1: warning: skipped the title 'Shape: (2, 3)'
010
011

# Tables with a header and numbered rows, from pandas and from spreadsheets.
$ printf '%s\n' ',0,1,2' '0,0,1,0' '1,0,1,0' '2,0,1,1' | show
life-step: <stdin>:1: warning: skipped the names of the columns and the numbers of the rows
0,1,0
0,1,0
0,1,1
$ printf '%s\n' ',0,1' '0,0,1' '1,1,1' | show
life-step: <stdin>:1: warning: skipped the names of the columns and the numbers of the rows
0,1
1,1
$ printf '%s\n' '   0  1  2' '0  0  1  0' '1  0  1  1' | show
life-step: <stdin>:1: warning: skipped the names of the columns and the numbers of the rows
0  1  0
0  1  1
$ printf '%s\n' '0,1,2' '0,1,0' '1,1,0' | show
life-step: <stdin>:1: warning: skipped the names of the columns
0,1,0
1,1,0
$ printf '%s\n' ';A;B;C' '1;0;1;0' '2;0;1;1' | show
life-step: <stdin>:1: warning: skipped the names of the columns and the numbers of the rows
0;1;0
0;1;1
$ printf '%s\n' '"","left","right"' '"1",0,1' '"2",1,1' | show
life-step: <stdin>:1: warning: skipped the names of the columns and the numbers of the rows
0,1
1,1
$ printf '%s\n' 'row,left,right' '0,0,1' '1,1,1' '2,0,0' | show
life-step: <stdin>:1: warning: skipped the names of the columns and the numbers of the rows
0,1
1,1
0,0
$ { echo ",$(seq -s, 0 39)"; life-gen --seed 1 --dead 0 | sed 's/./,&/g' | awk '{ print NR - 1 $0 }'; } | show | tr -d , | cmp - /dev/fd/3 3<<END
> $(life-gen --seed 1 --dead 0)
> END
life-step: <stdin>:1: warning: skipped the names of the columns and the numbers of the rows
$ printf '%s\n' ',0,1,2' '0,0,1,0' '1,0,1,0' '2,0,1,1' '4,0,0,0' | show
life-step: <stdin>:1: warning: skipped the names of the columns and the numbers of the rows
life-step: <stdin>:5: expected the row number 3, and then its cells
[2]
$ printf '%s\n' '0,0,1' '1,1,1' '2,0,0' | show
life-step: <stdin>:3:1: '2' is not a cell: this grid is written with '0' and '1'; a grid of more states needs --rule
[2]
$ printf '%s\n' '0 1' '0 1 0' '1 1 0' | show
life-step: <stdin>:2: this row has 3 cells, but the first has 2
[2]
$ printf '%s\n' ',1,0' '0,1,1' '1,0,0' | show
life-step: <stdin>:2: this row and the first do not start in the same column; write dead cells as 0
[2]
$ printf '%s\n' 'A B A' 'B B A' | show --dead A --alive B
A B A
B B A

# A spreadsheet where only live cells are marked. Among numbers, an empty field may be a gap.
$ printf '\t\t\nx\tx\tx\n\t\t\n' | life-step --topology box | tr '\t' '|'
life-step: <stdin>: warning: took the empty fields for dead cells, in a grid of 3x3
|x|
|x|
|x|
$ printf '%s\n' ';X;' ';X;' 'X;X;' | life-step -n 0
life-step: <stdin>: warning: took the empty fields for dead cells, in a grid of 3x3
;X;
;X;
X;X;
$ printf '%s\n' 'O,,O' 'O,O' | show
life-step: <stdin>:2: this row has 2 cells, but the first has 3
[2]
$ printf '%s\n' 'O,,O' 'O,.,O' | show
life-step: <stdin>:1:2: a cell is missing between these separators; write dead cells as '.' or 0, or say --dead ' ' if they are spaces
[2]
$ printf '\t1\t\n1\t1\t\n' | life-step -n 0 --population
life-step: <stdin>:2:2: some cells are separated and some are not; write dead cells as '.' or 0, or say --dead ' ' if they are spaces
[2]
$ printf '\t1\t\n1\t1\t\n' | life-step -n 0 --population --dead ' '
3

# Emoji, with or without the unseen character that follows them.
$ printf '⬜️⬛️⬜️\n⬜⬛⬛\n' | life-step -n 0 --population --dead ⬜️ --alive ⬛
3
$ printf '⬜️⬛️⬜️\n⬜️⬛️⬜️\n' | life-step -n 0 --population
life-step: <stdin>:1:1: '⬜' is not a cell; write '.' and 'O', or name other symbols with --dead and --alive
[2]
$ printf '□■□\n' | life-step -n 0 --population
1

# A count may have zeros before it, as in Golly.
$ echo '03o!' | life-step -n 0 --population
3
