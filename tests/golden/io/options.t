# With -z a NUL ends each record, so that the usual tools work on boards and levels.
$ show() { tr '\0' @; echo; }
$ life-gen -z --seed 1 --size 3x1 --density 0.2 -n 8 | LC_ALL=C sort -zu | life-edit -z --flip x | show
...
@O..
@O.O
@OOO
@
$ mario-gen -z --seed 1 -n 3 | head -z -n 2 | mario-score -z --json | wc -l
2
$ printf '%%%% a\n.O\n%%%% b\nOO\n' | life-step -z -n 0 | show
.O
@OO
@
$ printf '\0.O\r\0\0\n\0O?\0OO\n\0\n' | life-step -z -n 0 --population
1
life-step: <stdin>:3:2: '?' is not a cell; write '.' and 'O', or name other symbols with --dead and --alive
2
[2]
$ life-gen -z --seed 1 --size 2x1 -n 2 | gzip | life-step -z -n 0 --split z-%d; cat z-*
..
O.
$ life-gen -z --seed 1 --size 2x1 -n 2 | life-step -n 0
life-step: <stdin>:2: this is not plain text (it holds a NUL byte); save it as UTF-8 text; if a NUL ends each record, say -z
[2]
$ life-gen -z --list >/dev/null
life-gen: warning: --zero-terminated has no effect: no record is read or written

# --split names a record by its number in the series, and never uses a number twice.
$ for start in 0 2; do life-gen --seed 1 -n 2 --start $start | life-step --split o-%d; done; echo o-*
o-0 o-1 o-2 o-3
$ { life-gen -n 2 --start 7; life-gen -n 2 --start 7; } | life-edit --split p-%02d; echo p-*
p-07 p-08 p-09 p-10

# Rectangles and sizes have the same spellings everywhere.
$ life-gen --seed 1 --size '1e1 × 2^3' >g
$ for rectangle in 3x2@1,4 1,4,3X2; do life-edit --crop $rectangle g; life-render --to svg --window $rectangle g | cksum >>sums; done; uniq sums | wc -l
O..
OOO
O..
OOO
1
$ life-render --window 3x2@2^62,0 g
life-render: --window: the rectangle passes the limit of 2^62 for coordinates
Try 'life-render --help'.
[2]

# --like spells a result as another file is spelled.
$ echo '[[0, 1], [1, 0]]' >list; printf 'False;True\n' >words
$ life-gen --size 3x2 --pattern blinker@0,0 --like list
[[1, 1, 1], [0, 0, 0]]
$ echo '3o!' | life-step --like words
True
True
True
$ echo .O. | life-step -n 0 --like samples/life/acorn.rle --bare
x = 1, y = 1, rule = B3/S23:T3,1
o!

# An option that can have no effect says so.
$ life-gen --size 2x2 --pattern block --rule B36/S23 --topology box --seed 1 --bare
life-gen: warning: --rule has no effect: a grid does not record its rule and edges; use --to rle
life-gen: warning: --topology has no effect: a grid does not record its rule and edges; use --to rle
life-gen: warning: --seed has no effect: nothing is drawn at random
life-gen: warning: --bare has no effect: this format has no position or generation
OO
OO
$ life-gen --size 2x2 --pattern block --rule B36/S23 --dead 0 --to rle
life-gen: warning: --dead has no effect: only a grid has symbols to choose
#CXRLE Pos=-1,-1
x = 2, y = 2, rule = B36/S23:T2,2
2o$2o!
$ life-step --population --to rle list
life-step: warning: --to has no effect: only a number is printed
0
$ life-render --fps 5 list -o list.gif
life-render: warning: --fps has no effect: the picture does not move

# --help opens with the example and the usual options, and explains each format once.
$ life-step --help | grep -E '^[A-Z].*:$|^ +(-., )?--(generations|to|from|jobs) ' | cut -c 1-20
Example:
Options:
  -n, --generations 
      --to FORMAT   
More options:
      --from FORMAT 
Common options:
  -j, --jobs N      
$ for command in life-step life-gen life-run; do $command --help | grep -c 'run-length'; done
1
1
1
