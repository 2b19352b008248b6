# A right program passes, in whatever spelling it answers.
$ life-check -- life-step
verdict pass
mistake none
cases 12
failed 0
$ printf '[[0, 1],\n [1, 0]]\n' >list.txt
$ life-check --like list.txt --cases 1 -- sh -c 'tee sent | life-step | tr -cd "01\n" | tr 01 "\-#"'
verdict pass
mistake none
cases 1
failed 0
$ cat sent
[[0, 0, 0, 0, 0],
 [0, 0, 1, 0, 0],
 [0, 0, 0, 1, 0],
 [0, 1, 1, 1, 0],
 [0, 0, 0, 0, 0]]
$ life-check --dead ' ' --alive x -- life-step --dead ' ' --alive x
verdict pass
mistake none
cases 12
failed 0
$ life-check --rule 'B36/S23:K8*,6' -- life-step --rule 'B36/S23:K8*,6'
verdict pass
mistake none
cases 12
failed 0
$ life-check --size 1x2 --topology box --json -- life-step --topology box
{"label": "life-step --topology box", "verdict": "pass", "mistake": "none", "cases": 12, "failed": 0}

# A fixed size is shown through a window, which may cross an edge.
$ life-check --seed 1 --size 40x30 -- life-step --topology box
verdict wrong
mistake no-wrap
cases 12
failed 10
size 40x30
columns 0 1 2 3 4
  row  input     expected  got       differences
   27  .....     .....     .....     .....
   28  .....     .....     .....     .....
   29  .....     .O...     .....     .-...
    0  OOO..     .O...     .O...     .....
    1  .....     .O...     .O...     .....
life-check: The cell in row 29, column 1 is dead and has 3 live neighbours
  (counting across the edges), so it should be alive in the next grid. The
  program has it dead.
life-check: The program takes everything beyond an edge for dead. (If that is
  what was asked, check it with --topology box.)
life-check: The grid wraps around: the last column touches the first, and the
  last row touches the first. Find each neighbour with a modulo:
    grid[(y + dy) % height][(x + dx) % width]
[1]

# The advice follows the language, and the report does not.
$ life-check --seed 1 --lang fr -- life-step --rule B36/S2
verdict wrong
mistake wrong-rule
cases 12
failed 9
detail B36/S2
size 5x5
columns 0 1 2 3 4
  row  input     expected  got       differences
    0  .....     ..O..     ..O..     .....
    1  .OOO.     .OO..     .O...     ..-..
    2  .O...     .O...     .O...     .....
    3  .....     .....     .....     .....
    4  .....     .....     .....     .....
life-check: La cellule de la ligne 1, colonne 2 est vivante et a 3 voisines
  vivantes : elle doit donc être vivante dans la grille suivante. Le programme
  la donne morte.
life-check: Le programme suit la règle B36/S2 au lieu de B3/S23. Vérifiez les
  conditions sur le nombre de voisines :
    une cellule morte naît avec : 3, 6 au lieu de 3
    une cellule vivante survit avec : 2 au lieu de 2, 3
[1]

# The other forms of the report.
$ life-check --seed 1 --json -- cat 2>/dev/null
{"label": "cat", "verdict": "wrong", "mistake": "wrong-generation", "cases": 12, "failed": 11, "detail": "0 generations", "size": "5x5", "columns": "0 1 2 3 4", "rows": "0 1 2 3 4", "input": "...../.O.../...../...../.....", "expected": "...../...../...../...../.....", "got": "...../.O.../...../...../.....", "differences": "...../.+.../...../...../....."}
[1]
$ life-check --seed 1 --tsv --label =team -- life-step -n 2 2>/dev/null
label	verdict	mistake	cases	failed	detail	size	columns	rows	input	expected	got	differences	error
'=team	wrong	wrong-generation	12	9	2 generations	5x5	0 1 2 3 4	0 1 2 3 4	...../.OOO./...../...../.....	..O../..O../..O../...../.....	...../.OOO./...../...../.....	..-../.+.+./..-../...../.....	
[1]
$ life-check --seed 1 --tap --label 'a # SKIP' -- cat 2>/dev/null
TAP version 13
not ok 1 - a \# SKIP
# verdict wrong
# mistake wrong-generation
# cases 12
# failed 11
# detail 0 generations
# size 5x5
# columns 0 1 2 3 4
#   row  input     expected  got       differences
#     0  .....     .....     .....     .....
#     1  .O...     .....     .O...     .+...
#     2  .....     .....     .....     .....
#     3  .....     .....     .....     .....
#     4  .....     .....     .....     .....
1..1
[1]
$ life-check --seed 1 --color always -- cat 2>/dev/null | sed -n 's/\x1b/^/gp'
    1  .O...     .....     .^[1;31mO^[m...     .^[1;31m+^[m...

# Answers that are no next generation.
$ life-check --seed 1 -- sh -c 'life-step | sed 1d'
verdict wrong
mistake unknown
cases 12
failed 12
size 3x3
columns 0 1 2
  row  input     expected  got       differences
    0  ...       ...       ...       ...
    1  ...       ...       ...       ...
    2  ...       ...                 ???
life-check: The answer is 3 cells wide and 2 high, instead of 3 and 3.
life-check: None of the usual mistakes explains all the answers. Give the
  program this grid, and print what it does for each cell.
[1]
$ life-check --seed 1 -- sh -c 'echo "n = 3"; echo "n = 2"; life-step; echo done'
verdict unreadable
mistake unknown
cases 12
failed 12
detail line 6 of the output
size 3x3
columns 0 1 2
  row  input     expected
    0  ...       ...
    1  ...       ...
    2  ...       ...
life-check: The answer could not be read:
    <output>:6: text follows the grid; remove it, or put a line '%%' above each grid if there are several
life-check: It must be one grid and nothing else, a line for each row. Send
  prompts and debugging messages to standard error.
[1]
$ life-check --seed 1 -- true
verdict unreadable
mistake unknown
cases 12
failed 12
detail no output
size 3x3
columns 0 1 2
  row  input     expected
    0  ...       ...
    1  ...       ...
    2  ...       ...
life-check: The program printed nothing on standard output. It must print its
  answer: returning it from a function is not enough.
[1]
$ life-check --seed 1 -- sh -c 'printf "\033[2Jline 7\nIndexError: list index out of range\n\n" >&2; exit 1'
verdict crash
mistake unknown
cases 12
failed 12
detail exit status 1: IndexError: list index out of range
size 3x3
columns 0 1 2
  row  input     expected
    0  ...       ...
    1  ...       ...
    2  ...       ...
life-check: The program stopped with exit status 1 instead of 0. An index
  probably went past the end of a list.
life-check: Its last words on standard error:
    ?[2Jline 7
    IndexError: list index out of range
life-check: The grid wraps around: the last column touches the first, and the
  last row touches the first. Find each neighbour with a modulo:
    grid[(y + dy) % height][(x + dx) % width]
[1]

# A program that knows only the assignment's size is told how to be checked.
$ life-check --seed 1 -- life-step --size 40x30 2>&1 | tail -n 2
life-check: The program only answers grids of 40 by 30 cells. If it is meant
  for that size alone, check it with --size 40x30.

# A title is warned about once.
$ life-check -- sh -c 'echo Next generation; life-step'
life-check: <output>:1: warning: skipped the title 'Next generation'
verdict pass
mistake none
cases 12
failed 0

# Saved grids, alone and in streams.
$ life-gen --size 6x5 --pattern glider@3,2 >before.txt
$ life-step before.txt | life-check before.txt -
verdict pass
mistake none
cases 1
failed 0
$ life-step --topology box before.txt >after.txt
$ life-check before.txt after.txt
verdict wrong
mistake no-wrap
cases 1
failed 1
size 6x5
columns 1 2 3 4 5
  row  input     expected  got       differences
    0  .....     ...O.     .....     ...-.
    1  .....     .....     .....     .....
    2  ...O.     .....     .....     .....
    3  ....O     ..O.O     ..O.O     .....
    4  ..OOO     ...OO     ...OO     .....
life-check: The cell in row 0, column 4 is dead and has 3 live neighbours
  (counting across the edges), so it should be alive in the next grid. The
  program has it dead.
life-check: The program takes everything beyond an edge for dead. (If that is
  what was asked, check it with --topology box.)
life-check: The grid wraps around: the last column touches the first, and the
  last row touches the first. Find each neighbour with a modulo:
    grid[(y + dy) % height][(x + dx) % width]
life-check: One pair of grids may fit several mistakes. To be sure, check the
  program itself.
[1]
$ life-check --topology box --tap before.txt after.txt
TAP version 13
ok 1 - after.txt
# verdict pass
# mistake none
# cases 1
# failed 0
1..1
$ life-gen --seed 1 --count 3 >soups.txt
$ life-step soups.txt | sed '40s/O/x/' | life-check --tsv soups.txt - 2>/dev/null | cut -f 1-3
label	verdict	mistake
0	pass	none
1	unreadable	unknown
2	pass	none
$ life-gen --seed 1 --count 2 | life-step | life-check soups.txt - >/dev/null
life-check: <stdin>:62: the grids end here, but the other file holds more
[2]

# Trouble.
$ life-check -- no-such-program
life-check: cannot start 'no-such-program': No such file or directory
[2]
$ life-check --tap -- samples/grading/step.py
TAP version 13
not ok 1 - samples/grading/step.py
life-check: cannot start 'samples/grading/step.py': Permission denied; a script needs its interpreter before it, as in 'python3 main.py', and a compiled program needs ./
1..1
[2]
$ life-check -- 'life-step -n 1'
life-check: cannot start 'life-step -n 1': No such file or directory; write its arguments without quotes
[2]
$ life-check python3 step.py
life-check: python3: No such file or directory
life-check: name the program to check after --, as in: life-check -- python3 step.py
Try 'life-check --help'.
[2]
$ life-check life-step
life-check: give two grid files, or a program after --, as in: life-check -- python3 step.py
Try 'life-check --help'.
[2]
$ life-check - -
life-check: standard input cannot hold two inputs; put one of them in a file
Try 'life-check --help'.
[2]
$ life-check before.txt missing.txt
life-check: missing.txt: No such file or directory
[2]
$ echo 'bo$2bo$3o!' | life-check - after.txt
life-check: <stdin>: this pattern lies on the unbounded plane; give its board a size with --size WxH
[2]
$ life-check --topology plane -- life-step
life-check: --topology: 'plane' is not one of: torus, box
Try 'life-check --help'.
[2]
$ life-check --rule B3/S23:T0,8 -- life-step
life-check: a grid has four edges, so it cannot be checked on a plane or a tube
[2]
$ life-check --size 2000x2000 -- life-step
life-check: a case of 2000x2000 is past the limit of 1048576 cells
[2]
$ life-check --like missing.txt -- life-step
life-check: missing.txt: No such file or directory
[2]
$ life-check --json --tap -- life-step
life-check: --json and --tap cannot be used together
Try 'life-check --help'.
[2]

# A rule that minds where the neighbours are is judged too, and its edges are still told apart.
$ life-check --rule B2-a/S12 -- life-step --rule B2-a/S12
verdict pass
mistake none
cases 12
failed 0
$ life-check --seed 1 --rule B2-a/S12 -- life-step --rule B2-a/S12 --topology box 2>/dev/null | head -n 2
verdict wrong
mistake no-wrap
$ life-check --seed 1 --rule B2-a/S12 -- life-step --rule B2/S12 2>/dev/null | head -n 2
verdict wrong
mistake unknown

# Several generations at once.
$ life-check -n 5 --seed 1 -- life-step -n 5
verdict pass
mistake none
cases 12
failed 0
$ life-check -n 5 --seed 1 -- life-step -n 5 --topology box 2>/dev/null | head -n 2
verdict wrong
mistake no-wrap
$ life-check -n 2 --seed 1 -- life-step 2>&1 | grep 'verdict\|mistake\|instead\|After'
verdict wrong
mistake wrong-generation
life-check: After 2 generations, the cell in row 1, column 1 should be alive.
life-check: The program's step is right, but it takes 1 instead of 2.
$ life-gen --seed 1 > first; life-step -n 1e9 first > last; life-check -n 1e9 first last
verdict pass
mistake none
cases 1
failed 0
