# A file saved over itself keeps its name, credit and comments, by whichever name it is reached.
$ printf '%s\n' 'Posted on a forum:' '#N Bar' '#O Team Red' 'x = 3, y = 1' '3o! It blinks.' >bar.rle
$ cp bar.rle a.rle; ln -s a.rle link.rle; life-step -o link.rle <a.rle; cat a.rle
life-step: <stdin>:1: warning: skipped the title 'Posted on a forum:'
#CXRLE Pos=1,-1 Gen=1
#C Posted on a forum:
#N Bar
#O Team Red
#C It blinks.
x = 1, y = 3, rule = B3/S23
o$o$o!
$ life-step -o other.rle a.rle; cat other.rle
#CXRLE Pos=0,0 Gen=2
x = 3, y = 1, rule = B3/S23
3o!
$ for format in cells life106 mc rle; do life-step -n 0 --to $format a.rle -o a.rle; done; cat a.rle
#CXRLE Pos=1,-1 Gen=1
#C Posted on a forum:
#N Bar
#O Team Red
#C It blinks.
x = 1, y = 3, rule = B3/S23
o$o$o!
$ gzip <a.rle >a.rle.gz; life-edit --flip x a.rle.gz -o a.rle.gz; gzip -dc a.rle.gz | grep -c Team
1
$ echo 'o!' | life-edit --add a.rle -o a.rle; grep -c Team a.rle
1
$ printf '%s\n' 'Ma grille' '=========' '# by Team Blue' ..... .OOO. ..... >g.txt; life-step --topology box g.txt -o g.txt; cat g.txt
life-step: g.txt:1: warning: skipped a title of 2 lines, from 'Ma grille'
Ma grille
=========
# by Team Blue
..O..
..O..
..O..

# A collection stays one, in any format that has headers.
$ printf '%s\n' '#N a' 'x = 3, y = 1' '3o!' '#N b' '#C still' 'x = 2, y = 2' '2o$2o!' >two.rle
$ life-step --bare two.rle -o two.rle; cat two.rle
#N a
x = 1, y = 3, rule = B3/S23
o$o$o!
#N b
#C still
x = 2, y = 2, rule = B3/S23
2o$2o!
$ for format in cells life106 mc; do cp two.rle two; life-step -n 0 --to $format two -o two; life-step two | grep '^%%'; done
%% a
%% b
%% a
%% b
%% a
%% b

# What cannot be kept is refused, and the file stays as it was.
$ refused() { cp $1 before; file=$1; shift; life-edit "$@" $file -o $file; cmp $file before; }
$ printf '%s\n' 'x = 3, y = 1, rule = LifeHistory' 'ABC!' >h.rle; refused h.rle --to life106
life-edit: h.rle: saving over this file would lose its marked cells; choose another name
life-edit: h.rle was not written
$ printf '%s\n' '[M2]' '#R LifeHistory' '1 0 3 1 4' >h.mc; refused h.mc --rule Life
life-edit: h.mc: saving over this file would lose its marked cells; choose another name
life-edit: h.mc was not written
$ printf '%s\n' ',0,1' '0,0,1' '1,1,1' >t.csv; refused t.csv
life-edit: t.csv:1: warning: skipped the names of the columns and the numbers of the rows
life-edit: t.csv: saving over this file would lose the names of its columns; choose another name
life-edit: t.csv was not written
$ printf '%s\n' '3o!' '2o$2o!' >bare.rle; refused bare.rle
life-edit: bare.rle:2: warning: skipped a pattern that has no header; --many reads it
life-edit: bare.rle: saving over this file would lose its patterns that have no header; choose another name
life-edit: bare.rle was not written
$ refused two.rle --to grid
life-edit: two.rle: saving over this file would lose its comments; choose another name
life-edit: two.rle: saving over this file would lose its comments; choose another name
life-edit: two.rle was not written
$ life-edit --many --bare bare.rle -o bare.rle; cat bare.rle
x = 3, y = 1, rule = B3/S23
3o!
x = 2, y = 2, rule = B3/S23
2o$2o!

# A report or a picture never replaces its data, and an option's file is guarded as the input is.
$ life-step --population g.txt -o g.txt
life-step: g.txt: --output would replace this input with something else; choose another name
[2]
$ life-render --to svg g.txt -o g.txt
life-render: g.txt: --output would replace this input with something else; choose another name
[2]
$ life-gen --like g.txt -o g.txt
life-gen: g.txt: --output would replace this input with something else; choose another name
[2]
$ life-edit --add two.rle a.rle >>two.rle
life-edit: two.rle: this input is also the output; to replace a file, name it with -o
[2]
$ life-edit --add - <g.txt
life-edit: <stdin>:1: warning: skipped a title of 2 lines, from 'Ma grille'
life-edit: standard input cannot hold two inputs; put one of them in a file
Try 'life-edit --help'.
[2]
$ ln -s g.txt part-0; life-step --split part-%d g.txt
life-step: part-0: this input would be replaced; choose another name for the output
[2]
$ life-step -n 2^60 --engine tiles samples/life/gosper-gun.rle --split nowhere/%d
life-step: nowhere/%d: cannot write: No such file or directory
[2]

# A grid saved under a pattern's name comes back as the same board.
$ life-gen --size 4x4 --pattern block -o b.lif; life-step -n 0 --to rle b.lif
life-gen: warning: Golly ignores the rule and the edges in plaintext, but not in RLE
#CXRLE Pos=-1,-1
x = 2, y = 2, rule = B3/S23:T4,4
2o$2o!

# Under B0 the plane lists the cells that differ from empty space, and nothing loses track of that.
$ printf '%s\n' 'x = 1, y = 1, rule = B0/S' 'o!' | life-step >odd.rle
$ life-step -n 0 --bare odd.rle
#CXRLE Gen=1
x = 3, y = 3, rule = B0/S
3o$3o$3o!
$ life-step -n 0 --to grid odd.rle
life-step: odd.rle: under B0 the empty plane is alive at odd generations, which a grid cannot show; use --to cells, or give it a board with --size
[2]
$ life-step -n 0 --size 5x5 --to grid odd.rle
life-step: odd.rle: warning: on a finite board, B0/S runs by its true definition; Golly may show other cells, since it inverts them for B0
OOOOO
O...O
O...O
O...O
OOOOO
$ life-step -n 0 --size 5x5 odd.rle 2>/dev/null | life-step -n 0 --topology plane --bare 2>/dev/null
#CXRLE Gen=1
x = 5, y = 5, rule = B0/S
5o$o3bo$o3bo$o3bo$5o!

# Comments pass no control code on.
$ printf '#N a\033]0;t\007b\tc\nx=1,y=1\no!\n' | life-edit --keep-comments --bare | tr '\t' '|'
#N a?]0;t?b|c
x = 1, y = 1, rule = B3/S23
o!
