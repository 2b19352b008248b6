# A header that names its columns is obeyed. RRBB leaves 96 secrets with 0 2, and 114 with 2 0.
$ left() { printf "$1" | mm-solve --candidates $2 | wc -l; }
$ left 'RRBB 0 2\n'; left 'RRBB 2 0\n'
96
114
$ left 'Guess,White,Black\nRRBB,2,0\n'
96
$ left 'blancs;noirs;essai\n2;0;rouge rouge bleu bleu\n'
96
$ left 'white black guess\n2 0 R R B B\n'
96
$ left 'Essai\tMal placés\tBien placés\tRemarque\nRRBB\t2\t0\tpas mal, 1 1\n'
96
$ left '| Guess | W | B |\n|---|:-:|---|\n| RRBB | 2 | 0 |\n'
96
$ left 'Essai,B,N\nRRBB,2,0\n'
96
$ left '# guess white black\nRRBB 2 0\n'
96
$ left '#,Guess,White pegs,Black pegs\n1,"R,R,B,B",2,0\n'
96
$ left 'Guess,Reply (white/black)\nRRBB,2 0\n'
96
$ left 'A,B,C,D,Blancs,Noirs\n1,1,2,2,2,0\n'
96
$ left 'guess,white,black\nR,R,B,B,2,0\n'
96
$ left ',guess,white,black\n0,RRBB,2.0,0.0\n'
96
$ left '   p1 p2 p3 p4  white  black\n0   1  1  2  2      2      0\n'
96
$ left 'Tour,P1,P2,P3,P4,Noirs,Blancs\n1,1,1,2,2,1,1\n2,3,3,4,4,1,1\n'
24
$ left 'Essai,P1,P2,P3,P4,Noirs,Blancs\n1,1,1,2,2,1,1\n2,3,3,4,4,1,1\n'
24
$ left 'PION 1;PION 2;PION 3;PION 4;NOIRS;BLANCS\nR;R;B;B;1;1\n'
208
$ printf 'Peg 4,Peg 3,Peg 2,Peg 1,Black,White\nV,J,B,R,4,0\n' | mm-solve --candidates
R,B,J,V
$ printf 'id,guess,secret\n7,RRRR,RBJV\n' | mm-score --json
{"secret": "RBJV", "guess": "RRRR", "black": 1, "white": 0}
$ printf 'S1,S2,S3,S4,G1,G2,G3,G4\n1,2,3,4,1,1,2,2\n' | mm-score
1 1
$ printf 'guess,secret\nRRRR,RRBB\n' | mm-solve
RRBB 4 0
$ printf 'guess,secret\nRRRR,RRBB\n' | mm-score RRRB
3 0

# The tables that the commands write read back.
$ mm-solve --tsv GOVO | mm-solve --candidates
GOVO
$ mm-solve --review samples/mm/unfinished.txt | mm-solve --next
JVRO
$ mm-solve --tsv GOVO RBJV | mm-solve --candidates
%% 1
GOVO
%% 2
RBJV

# What cannot be obeyed is refused.
$ left 'Guess,Whites,Fine\nRRBB,2,0\n'
mm-solve: <stdin>:1: the columns of 'Guess,Whites,Fine' are unclear; name them guess, black and white
0
$ left 'Guess,Fine,Whites\nRRBB,0,2\n'
mm-solve: <stdin>:1: warning: skipped the title 'Guess,Fine,Whites'
96
$ left 'Guess,Black,White\nRRBB,,2\n'
mm-solve: <stdin>:2: 'RRBB,,2' does not fill the columns that line 1 names
0
$ left 'Game,Guess,Black,White\nfirst,RRBB,0,2\nsecond,JJVV,1,0\n'
354
$ left '1. RRBB 0 2\n2. JJVV 1 0\n1. RBJV 1 0\n'
mm-solve: <stdin>:3: another game starts here; put a line with %% before it
0

# A line that could be data is never a title, and a comment that could be is told.
$ left 'Turn,Guess,Black,White\n1,RRBB,0,2\n#VALUE!,JJVV,1,0\n# JJVV 1 0\n#JJVV 1 0\n'
mm-solve: <stdin>:3: warning: skipped '#VALUE!,JJVV,1,0', since # starts a comment
96
$ printf 'Your guess? 1122\nRBJV\n' | mm-score RBJV
mm-score: <stdin>:1:1: 'Your' in 'Your guess? 1122' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
4 0
[2]
$ printf 'First one R R B B\nRBJV\n' | mm-score RBJV
mm-score: <stdin>:1:1: 'First' in 'First one R R B B' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
4 0
[2]
$ left 'R,R,B,B,0 noir,2 blancs\n'
96
$ printf 'Guess 1, R, R, B, B\nRBJV\n' | mm-score RBJV
mm-score: <stdin>:1:1: 'Guess' in 'Guess 1, R, R, B, B' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
4 0
[2]
$ printf 'CODE\nGAME\n' | mm-score --alphabet ACDEGMO CODE
4 0
1 0
$ left 'Start with pink: 2 blacks\nRRBB 0 2\n'
mm-solve: <stdin>:1:1: 'Start' in 'Start with pink' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
0
$ left 'Sunday\032scores\nRRBB 0 2\n'
mm-solve: <stdin>:1: expected GUESS BLACK WHITE, not 'Sunday?scores'
0
$ left 'Mastermind, with black and white pegs\nRRBB 0 2\n'
mm-solve: <stdin>:1: warning: skipped the title 'Mastermind, with black and white pegs'
96

# Replies as people write them.
$ left 'RRBB: 1 noir 1 blanc\n'
208
$ for reply in '2 blancs' '2 blancs, 0 noir' '0 black and 2 whites' 'white=2 black=0' 0B2W 2W0B \
>     '0N 2B' B0W2 '0/2' '- 0-2' '-> 0 2' '→ (0, 2)' '2 mal placés' '0 bulls, 2 cows.'; do
>     left "RRBB $reply\n"; left "1 1 2 2 $reply\n"; left "rouge rouge bleu bleu $reply\n"
> done | uniq -c
     42 96
$ left 'RRBB rien\n'
256
$ left '0123 1A2B\n' '--alphabet 0123456789 --no-repeat'
216
$ printf '1 noir\n4 black pegs\n' | mm-solve --ask
RRBB
RJVV
$ for reply in 2B '1 noir 1 noir' '-1 1' 1.5 '1 1 1' '1 noir 1'; do left "RRBB $reply\n"; done
mm-solve: <stdin>:1: expected GUESS BLACK WHITE, not 'RRBB 2B'
0
mm-solve: <stdin>:1: expected GUESS BLACK WHITE, not 'RRBB 1 noir 1 noir'
0
mm-solve: <stdin>:1:6: expected BLACK WHITE, two numbers, not '-1 1'
0
mm-solve: <stdin>:1: expected GUESS BLACK WHITE, not 'RRBB 1.5'
0
mm-solve: <stdin>:1: expected GUESS BLACK WHITE, not 'RRBB 1 1 1'
0
mm-solve: <stdin>:1: expected GUESS BLACK WHITE, not 'RRBB 1 noir 1'
0
$ left 'R R B B 1\n'
mm-solve: <stdin>:1:7: expected BLACK WHITE, two numbers, not 'B 1'
0

# Numbered turns, and fences.
$ for turn in '1.' '1)' '1' '12:' 'Turn 1:' 'Essai 1 :' 'Guess:'; do left "$turn RRBB 1 1\n"; done | uniq -c
      7 208
$ left '1. 1 1 2 2 1 1\n'; left '1122: 1 1\n'
208
208
$ left '```\nRRBB 1 1\n```\n'
208

# Obvious slips.
$ echo 'RRBB 1 1' | mm-solve
mm-solve: <stdin>:1: 'RRBB 1 1' is a guess with its reply, not a code alone; for advice on a game, give --next, --candidates or --review
[2]
$ mm-solve samples/mm/won.txt
mm-solve: 'samples/mm/won.txt' is a file, not a code; to read codes from it, put < before it; for advice on a game, give --next, --candidates or --review
[2]
$ mm-score RBJV samples/mm/won.txt
mm-score: 'samples/mm/won.txt' is a file, not a code; to read codes from it, put < before it
[2]
$ mm-solve entropy
mm-solve: 'entropy' is not a code; did you mean '--strategy entropy'?
[2]
$ mm-score red blue yellow green
mm-score: 'red' is too short for a code; write its pegs together, as in RBJV, or quote them, as in 'red blue yellow green'; for a game of one or two pegs, give --pegs
[2]

# An older log is kept, and a turn is in the log before it is answered.
$ echo 'RRBB 1 1' >log; echo RBJV | mm-play --secret RBJV --log log; cat log log~
4 0
RBJV 4 0
RRBB 1 1
$ mkfifo guesses replies; mm-play --secret RBJV --log log <guesses >replies &
> exec 3>guesses 4<replies; printf 'RRBB\nJJVV\n' >&3; read -r _ <&4; read -r _ <&4
> { kill -KILL $!; wait; } 2>/dev/null; cat log
RRBB 1 1
JJVV 1 1

# Rows for scripts.
$ mm-score --json RBJV RRGV
{"secret": "RBJV", "guess": "RRGV", "black": 2, "white": 0}
$ printf 'RBJV RRGV\nRBJV RRG\nRBJV VJBR\n' | mm-score --tsv
label	secret	guess	black	white	error
	RBJV	RRGV	2	0	
mm-score: <stdin>:2:6: 'RRG' has 3 pegs, but this game's codes have 4
					<stdin>:2:6: 'RRG' has 3 pegs, but this game's codes have 4
	RBJV	VJBR	0	4	
[2]
$ mm-solve --tsv RRBJ RRBB
label	secret	turn	guess	black	white	error
	RRBJ	1	RRBB	3	0	
	RRBJ	2	RBBJ	3	0	
	RRBJ	3	RRBJ	4	0	
	RRBB	1	RRBB	4	0	
$ mm-solve --next --json samples/mm/unfinished.txt samples/mm/won.txt
{"label": "samples/mm/unfinished.txt", "turn": 4, "guess": "JVRO", "won": false}
{"label": "samples/mm/won.txt", "won": true}
$ echo 'RRBB 0 4' | mm-solve --candidates --json
{"secret": "BBRR"}

# A file for each record.
$ mm-gen -s 1 -n 2 --colours 6 --split 'secret-%d.txt'; head secret-*
==> secret-0.txt <==
JJVO
(empty)
==> secret-1.txt <==
OJVR
$ mm-solve RRBB RRBX RRBJ --split 'game-%d.txt'; head game-*
mm-solve: 'X' in 'RRBX' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
==> game-0.txt <==
RRBB 4 0
(empty)
==> game-2.txt <==
RRBB 3 0
RBBJ 3 0
RRBJ 4 0
$ mm-solve --next samples/mm/unfinished.txt --split 'next-%d'; head next-*
JVRO
$ printf '%%%% a\nRRBB 0 4\n%%%% b\nRRBB 2 2\n' | mm-tree --after - --split 'part-%d.dot'; grep -c label part-*
part-0.dot:1
part-1.dot:9
