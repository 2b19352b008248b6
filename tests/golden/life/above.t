# What stands above the cells. Underlines and frames are skipped, unless they could be a row.
$ show() { life-step -n 0 --to grid "$@"; }
$ printf '%s\n' Titre --- .O. .O. | show
life-step: <stdin>:1: warning: skipped the title 'Titre'
.O.
.O.
$ printf '%s\n' 'Ma grille' '*********' '.*.' | show
life-step: <stdin>:1: warning: skipped the title 'Ma grille'
.*.
$ printf '%s\n' '─────────' 'Ma grille' '─────────' '0 1 0' | show
life-step: <stdin>:2: warning: skipped the title 'Ma grille'
0 1 0
$ printf '%s\n' Titre ----- --O-- | show
life-step: <stdin>:1: warning: skipped the title 'Titre'
-----
--O--
$ printf '%s\n' 'sep=;' '0;1' | show
0;1
$ printf '%s\n' 'A blinker' --------- 'x = 3, y = 1' '3o!' | show
life-step: <stdin>:1: warning: skipped the title 'A blinker'
OOO

# A quoted reply is read as the text that it quotes. Other marks before runs are refused.
$ count() { life-step -n 0 --population "$@"; }
$ sed 's/^/> > /' samples/life/gosper-gun.rle | count
36
$ life-step -n 0 --to mc samples/life/gosper-gun.rle | sed 's/^/>> /' | count
36
$ grep -v '^#' samples/life/gosper-gun.rle >gun.rle; sed 's/^/>/' gun.rle | count
life-step: <stdin>:1:2: this looks like part of the pattern, on a line of other text; remove that text
[2]
$ sed 's/^/| /' gun.rle | count
life-step: <stdin>:3: warning: skipped the text '| '
life-step: <stdin>:1:3: this looks like part of the pattern, on a line of other text; remove that text
[2]
$ cat -n gun.rle | count 2>/dev/null
[2]
$ printf '%s\n' '> . >' '. > .' | count --alive '>'
3

# A skipped line never holds a rule that would have changed the result.
$ for title in 'Rule: B36/S23' '# b36s23' '#R 23/36' 'Règle : Day & Night' 'A HighLife soup' 'B3/S23:P3,1' 'rule = 345/2/4'; do printf '%s\n' "$title" .O. | count; done
life-step: <stdin>:1: warning: skipped the title 'Rule: B36/S23'
life-step: <stdin>:1:7: this line names the rule 'B36/S23', but a title cannot set the rule; choose one with --rule
life-step: <stdin>:1: warning: skipped the title '# b36s23'
life-step: <stdin>:1:3: this line names the rule 'b36s23', but a title cannot set the rule; choose one with --rule
life-step: <stdin>:1: warning: skipped the title '#R 23/36'
life-step: <stdin>:1:4: this line names the rule '23/36', but a title cannot set the rule; choose one with --rule
life-step: <stdin>:1: warning: skipped the title 'Règle : Day & Night'
life-step: <stdin>:1:9: this line names the rule 'Day & Night', but a title cannot set the rule; choose one with --rule
life-step: <stdin>:1: warning: skipped the title 'A HighLife soup'
life-step: <stdin>:1:3: this line names the rule 'HighLife', but a title cannot set the rule; choose one with --rule
life-step: <stdin>:1: warning: skipped the title 'B3/S23:P3,1'
life-step: <stdin>:1:1: this line names the rule 'B3/S23:P3,1', but a title cannot set the rule; choose one with --rule
life-step: <stdin>:1: warning: skipped the title 'rule = 345/2/4'
life-step: <stdin>:1:8: this line names the rule '345/2/4', but a title cannot set the rule; choose one with --rule
[2]
$ printf '%s\n' 'Rule: B36/S23' 'x = 3, y = 1' '3o!' | count
life-step: <stdin>:1: warning: skipped the title 'Rule: B36/S23'
life-step: <stdin>:1:7: this line names the rule 'B36/S23', but a title cannot set the rule; choose one with --rule
[2]
$ printf '%s\n' 'In B36/S23: 2o$2o!' | count
life-step: <stdin>:1: warning: skipped the text 'In B36/S23: '
life-step: <stdin>:1:4: this line names the rule 'B36/S23', but a title cannot set the rule; choose one with --rule
[2]
$ echo 'xp2_7 b36s23' | count
life-step: <stdin>:1:7: this line names the rule 'b36s23', but a title cannot set the rule; choose one with --rule
[2]
$ for title in 'Rule: B3/S23' 'Game of Life, 12/3' 'Rule 2 of the maze'; do printf '%s\n' "$title" .O. | count; done
life-step: <stdin>:1: warning: skipped the title 'Rule: B3/S23'
1
life-step: <stdin>:1: warning: skipped the title 'Game of Life, 12/3'
1
life-step: <stdin>:1: warning: skipped the title 'Rule 2 of the maze'
1
$ printf '%s\n' 'Rule: B36/S23' .O. | count --rule B36/S23
life-step: <stdin>:1: warning: skipped the title 'Rule: B36/S23'
1
$ printf '%s\n' 'Also works in B36/S23' 'x = 3, y = 1, rule = B3/S23' '3o!' | count
life-step: <stdin>:1: warning: skipped the title 'Also works in B36/S23'
3

# Patterns joined by cat are all read, whatever their formats.
$ for format in rle cells life106 mc; do life-step -n 0 --keep-comments --to $format samples/life/acorn.rle -o $format 2>/dev/null; done
$ for first in rle cells life106 mc; do for second in rle cells life106 mc; do cat $first $second; done | count | xargs; done
7 7 7 7 7 7 7 7
7 7 7 7 7 7 7 7
7 7 7 7 7 7 7 7
7 7 7 7 7 7 7 7
$ printf '%s\n' '! a.cells' OO '! b.cells' '! by Team Red' OOO | count
2
3
$ printf '%s\n' '! one' OO '! another' OOO | count
life-step: <stdin>:3: a comment stands between rows; move it to the top, or put a line '%%' above each pattern if there are several
[2]
$ printf '%s\n' '#Life 1.05' '#P 0 0' '**' '#r 23/36' 'x = 3, y = 1' '3o!' | life-step -n 0 --bare
%% 1
x = 2, y = 1, rule = B3/S23
2o!
%% 2
x = 3, y = 1, rule = B36/S23
3o!
$ printf '%s\n' 'x = 3, y = 1' '3o!' 'x = 3 is the width' | count
3

# Headers and rules as other programs write them.
$ rule() { printf 'x = -3, y = -1, rule = %s\n3o!\n' "$1" | life-step -n 0 --bare | head -n 1; }
$ rule LeapLife; rule 'Pedestrian Life'; rule R1,C0,M1,S3..4,B3..3,NM; rule R1,C2,S2-3,8,B3,6:T9,9; rule R1,C0,M0,S1..1,B1..1,NN
x = 3, y = 1, rule = B2n3/S23-q
x = 3, y = 1, rule = B38/S23
x = 3, y = 1, rule = B3/S23
x = 3, y = 1, rule = B36/S238:T9,9
x = 3, y = 1, rule = B1/S1V
$ rule R1,C3,M0,S2..3,B3..3,NM; rule R2,C0,M0,S2..3,B3..3,NM
x = 3, y = 1, rule = 23/3/3
life-step: <stdin>:1:24: the rule 'R2,C0,M0,S2..3,B3..3,NM' is not supported: it is a Larger than Life rule, which can look beyond the nearest cells (ludix runs rules on the eight nearest neighbours, such as B3/S23)
