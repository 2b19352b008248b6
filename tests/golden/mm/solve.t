# The output follows the first code read. Several games each follow a %% line.
$ mm-solve 3632
1122 1 0
1344 0 1
3526 1 2
1462 1 1
3632 4 0
$ mm-solve 'red, red, blue, blue' RRBJ
%% red, red, blue, blue
red, red, blue, blue 4 0
%% red, red, blue, yellow
red, red, blue, blue 3 0
red, blue, blue, yellow 3 0
red, red, blue, yellow 4 0
$ echo rrbj | mm-solve
rrbb 3 0
rbbj 3 0
rrbj 4 0
$ printf 'RRBB\nRRBX\n%%%% second\nRRBJ\n' | mm-solve
%% RRBB
RRBB 4 0
mm-solve: <stdin>:2:4: 'X' in 'RRBX' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
%% second
RRBB 3 0
RBBJ 3 0
RRBJ 4 0
[2]
$ mm-solve --first 1234 --strategy simple RBJO
RBJV 3 0
RRJV 2 0
RBBV 2 0
RBJJ 3 0
RBJO 4 0
$ mm-solve --tries 2 GOVO
RRBB 0 0
JJVO 2 0
mm-solve: GOVO was not found by turn 2; see --tries
[1]

# Advice on a transcript.
$ mm-solve --next < /dev/null
RRBB
$ mm-solve --next --first 11223 < /dev/null
11223
$ mm-solve --next samples/mm/won.txt
$ mm-solve --next samples/mm/unfinished.txt samples/mm/won.txt
%% samples/mm/unfinished.txt
JVRO
%% samples/mm/won.txt
$ mm-solve --next --tries 3 samples/mm/unfinished.txt
mm-solve: samples/mm/unfinished.txt:4: the secret was not found by turn 3; see --tries
[1]
$ printf '1 1 2 2 1 0\n1 3 4 4 0 1\n3 5 2 6 1 2\n' | mm-solve --candidates
3 6 3 2
3 6 6 2
4 5 6 2
4 6 2 5
5 5 3 2
6 4 2 5
6 6 2 3
$ mm-solve --review samples/mm/won.txt --strategy entropy
turn  guess black white  before    left  fits  entropy  best   entropy  verdict
   1  RRRR      2     0    1296     150  yes     1.498  RBJV     3.057  weaker
   2  BJVO      0     1     150      48  no      2.258  RRBJ     2.875  weaker
   3  RRGG      0     3      48       6  no      2.563  RRBG     3.003  weaker
   4  GRRV      1     3       6       1  no      1.918  JGRV     2.252  weaker
   5  RVRG      1     3       1       1  no      0.000  VGRR     0.000  weaker
   6  VGRR      4     0       1       1  yes     0.000  VGRR     0.000  best
$ mm-solve --review --tsv samples/mm/unfinished.txt samples/mm/miscounted.txt
label	turn	guess	black	white	before	left	fits	measure	rating	best	best_rating	verdict	error
samples/mm/unfinished.txt	1	RRBB	1	0	1296	256	yes	largest	256	RRBB	256	best	
samples/mm/unfinished.txt	2	JJVV	1	1	256	52	no	largest	52	RJVV	44	weaker	
samples/mm/unfinished.txt	3	BOVG	0	3	52	9	no	largest	14	RJJO	8	weaker	
mm-solve: samples/mm/miscounted.txt:5: no secret fits the replies up to line 5; correcting any one of lines 4, 5 would restore one
samples/mm/miscounted.txt													samples/mm/miscounted.txt:5: no secret fits the replies up to line 5; correcting any one of lines 4, 5 would restore one
[1]

# An impossible reply is bad input. A contradiction is a negative answer, which replaces no file.
$ echo 'RBJV 3 1' | mm-solve --next
mm-solve: <stdin>:1:6: no secret gives 3 black and 1 white: the last peg has no other place
[2]
$ echo 'RBJV 3 2' | mm-solve --next
mm-solve: <stdin>:1:6: no secret gives 3 black and 2 white: that is more than 4 pegs
[2]
$ printf 'RBJV 1 0\nRRRR 0 1\n' | mm-solve --next
mm-solve: <stdin>:2: no secret gives 0 black and 1 white to the guess RRRR
[2]
$ printf 'RRRR 2 0\n\nBBBB 2 0\nJJJJ 1 0\nVVVV 0 0\n' | mm-solve --candidates
mm-solve: <stdin>:4: no secret fits the replies up to line 4; correcting any one of lines 1, 3, 4 would restore one
[1]
$ printf 'RRRR 3 0\nBBBB 3 0\nJJJJ 3 0\n' | mm-solve --next
mm-solve: <stdin>:2: no secret fits the replies up to line 2; more than one line is wrong
[1]
$ echo kept > next.txt; mm-solve --next samples/mm/miscounted.txt -o next.txt; cat next.txt
mm-solve: samples/mm/miscounted.txt:5: no secret fits the replies up to line 5; correcting any one of lines 4, 5 would restore one
mm-solve: next.txt was not written
kept

# A mistyped first turn is never taken for a title.
$ printf 'WXYZ 1 0\nRRBB 1 0\n' | mm-solve --next
mm-solve: <stdin>:1:1: 'W' in 'WXYZ' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
[2]
$ printf 'RRBB 1\nRRBB 1 0\n' | mm-solve --next
mm-solve: <stdin>:1: expected GUESS BLACK WHITE, not 'RRBB 1'
[2]
$ printf 'RRBB one none\n' | mm-solve --next
mm-solve: <stdin>:1:6: expected BLACK WHITE, two numbers, not 'one none'
[2]
$ printf '1. RRBB 1 0\n' | mm-solve --next
RJVV
$ printf 'sep=,\nSunday scores,,\nguess,black,white\nRRBB,1,0\n' | mm-solve --next
mm-solve: <stdin>:2: warning: skipped the title 'Sunday scores,,'
RJVV
$ printf 'Game of 25/12/2026\nRRBB 1 0\n' | mm-solve --next
mm-solve: <stdin>:1: warning: skipped the title 'Game of 25/12/2026'
RJVV
$ yes 'RRBB 1 0' | head -n 20000 | mm-solve --next
mm-solve: <stdin>:10001: the game is longer than the limit of 10000 turns
[2]

# The dialogue.
$ printf '1 0\n0 1\n1 2\n1 1\n4 0\n' | mm-solve --ask
RRBB
RJVV
JOBG
RVGB
JGJB
$ printf '1 0\n0 1\n' | mm-solve --ask --tries 2
RRBB
RJVV
mm-solve: the secret was not found by turn 2; see --tries
[1]
$ printf '1 0\n' | mm-solve --ask
RRBB
RJVV
mm-solve: <stdin>:1: the input ended before the reply to RJVV
[2]
$ printf '0 0\n0 0\n0 0\n' | mm-solve --ask
RRBB
JJVO
GGGG
mm-solve: <stdin>:3: no secret fits the replies up to line 3; correcting any one of lines 1, 2, 3 would restore one
[1]
$ printf '3 1\n4 0\n' | mm-solve --ask
RRBB
mm-solve: <stdin>:1:1: no secret gives 3 black and 1 white: the last peg has no other place
[2]

# A saved tree.
$ echo 'RB 0 1' | mm-solve --tree samples/mm/small.tree --next
BJ
$ echo 'BB 0 0' | mm-solve --tree samples/mm/small.tree --next
mm-solve: samples/mm/small.tree:6: the tree plays RB on turn 1, and cannot go on after BB
[2]
$ mm-solve --tree samples/mm/small.tree --colors 4 RB
mm-solve: samples/mm/small.tree: the file is for another game than --colors says
[2]
$ grep -v JJ samples/mm/small.tree | mm-solve --tree - JJ
RB 0 0
mm-solve: <stdin>:6: the tree has no line for the reply 0 0 to RB
[2]

# Limits and usage.
$ mm-solve RBJVRBJV
mm-solve: 1679616 codes are too many for the strategy knuth, whose limit is 2^20; try --strategy simple
[2]
$ mm-solve --strategy simple --tries 20 RBJVRBJV | tail -n 1
RBJVRBJV 8 0
$ mm-solve --candidates --pegs 13 < /dev/null
mm-solve: 13 pegs of 6 colours make more codes than the limit of 2^32
[2]
$ mm-solve --next --ask
mm-solve: --next and --ask cannot be used together
Try 'mm-solve --help'.
[2]
$ mm-solve --json RBJV
{"secret": "RBJV", "turn": 1, "guess": "RRBB", "black": 1, "white": 1}
{"secret": "RBJV", "turn": 2, "guess": "RRJV", "black": 3, "white": 0}
{"secret": "RBJV", "turn": 3, "guess": "RBJV", "black": 4, "white": 0}

# The scripted solver.
$ samples/mm/solver.sh 1 --pegs 3 --no-repeat
RBJ 0 1
BRV 0 1
RJV 0 2
JVO 3 0
$ mm-gen --seed 1 --pegs 3 --no-repeat
JVO

# A review goes on once the depth is out of reach, and the next game has the depth again.
$ printf 'RRR 1 0\nRRR 1 0\nRBJ 3 0\n' >slow; mm-solve --review --colors 3 --strategy optimal --max-depth 4 slow slow
%% slow
turn  guess black white  before    left  fits    total  best     total  verdict
   1  RRR       1     0      27      12  yes        86  RRB         73  weaker
   2  RRR       1     0      12      12  no          0  RBB         28  weaker
mm-solve: slow:3: no strategy finds every secret within 4 guesses; from this turn on, the ratings ignore --max-depth
   3  RBJ       3     0      12       1  yes        30  RBB         28  weaker
%% slow
turn  guess black white  before    left  fits    total  best     total  verdict
   1  RRR       1     0      27      12  yes        86  RRB         73  weaker
   2  RRR       1     0      12      12  no          0  RBB         28  weaker
mm-solve: slow:3: no strategy finds every secret within 4 guesses; from this turn on, the ratings ignore --max-depth
   3  RBJ       3     0      12       1  yes        30  RBB         28  weaker
[1]
$ head -n 2 slow | mm-solve --next --colors 3 --max-depth 3
mm-solve: <stdin>:2: the strategy knuth does not find every secret within 3 guesses
[1]

# The one wrong line of a long game is found.
$ { echo RRBB 2 0; yes RRBB 1 1 | head -n 9999; } | mm-solve --next
mm-solve: <stdin>:2: no secret fits the replies up to line 2; correcting line 1 alone would restore one
[1]

# --ask goes on from a file, and undo takes back a reply, even one of the file's.
$ printf 'RRBB 1 1\n' > begun
$ printf '%s\n' '0 0' undo '3 0' '4 0' | mm-solve --ask begun
RRJV
BOBO
RRJV
RBJV
$ printf '%s\n' annuler undo '4 0' | mm-solve --ask begun
RRJV
RRBB
RRBB
$ mm-solve RBJV OOGG | mm-solve --ask /dev/stdin
mm-solve: /dev/stdin:5: only one game can be played at a time
[2]

# Each game of a table is a record.
$ mm-solve --tsv RBJV OOGG | mm-solve --candidates
%% 1
RBJV
%% 2
OOGG
$ printf 'game,guess,black,white\nfirst,RRBB,4,0\nsecond,RRBB,3,1\nthird,JJVV,4,0\n' | mm-solve --candidates
%% first
RRBB
mm-solve: <stdin>:3:13: no secret gives 3 black and 1 white: the last peg has no other place
[2]

# The last try is always a code that can win.
$ mm-solve --tries 4 GGRO
RRBB 0 1
BJVV 0 0
OORO 2 0
OGRG 2 2
mm-solve: GGRO was not found by turn 4; see --tries
[1]

# Colours may be named like the words of a file.
$ for names in secret,after,names black,white,turn guess,code,peg try,game,row; do
>     game="--pegs 3 --names $names"
>     mm-gen --all $game > all
>     mm-tree $game | mm-tree --verify - | grep total
>     for form in '' --tsv; do mm-solve $game $form < all | mm-solve $game --candidates | grep -v %% | cmp - all; done
>     while read -r code; do echo "$code" | mm-score $game "$code"; done < all | uniq -c
> done 2>&1 | sort | uniq -c
      4      27 3 0
      4 total 74
