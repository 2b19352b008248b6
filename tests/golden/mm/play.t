# Off a terminal, a guess a line. Nothing is read past the win.
$ printf 'RRBB\nvert jaune bleu rouge\n1234\nnot read\n' | mm-play --secret RBJV --log game
1 1
0 4
4 0
$ cat game
RRBB 1 1
VJBR 0 4
RBJV 4 0

# Twelve tries, unless told otherwise.
$ yes GGGG | mm-play --secret RBJV >replies
mm-play: no tries left; the secret was RBJV
[1]
$ wc -l <replies
12
$ printf 'GGGG\nRBJV\n' | mm-play --secret RBJV --tries 1
0 0
mm-play: no tries left; the secret was RBJV
[1]

# Guesses that stop early lose.
$ echo RBJG | mm-play --secret RBJV
3 0
mm-play: no more guesses; the secret was RBJV
[1]
$ mm-play --secret RBJV --lang fr </dev/null
mm-play: les essais s'arrêtent là ; le secret était RBJV
[1]

# A bad line costs no try.
$ printf 'RBJX\nRBJ\nRBJV\n' | mm-play --secret RBJV --tries 1
mm-play: <stdin>:1:4: 'X' in 'RBJX' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
mm-play: <stdin>:2:1: 'RBJ' has 3 pegs, but this game's codes have 4
4 0
[2]
$ echo RRJV | mm-play --secret RBJV --no-repeat
mm-play: <stdin>:1:1: 'RRJV' repeats a colour, which this game does not allow
mm-play: no more guesses; the secret was RBJV
[2]

# A seed's secret is mm-gen's, and without --pegs the first guess gives the length.
$ mm-gen --seed 9 | mm-play --seed 9
4 0
$ mm-gen --seed 9 --pegs 6 --colors 8 | mm-play --seed 9 --colors 8
6 0

# Files are read in turn.
$ echo RRBB >first; echo RBJV >second; mm-play --secret RBJV first second missing
1 1
4 0

# Mistakes are found before the game.
$ mm-play --secret RBJX
mm-play: --secret: 'X' in 'RBJX' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
Try 'mm-play --help'.
[2]
$ echo RBJV | mm-play --secret RBJV --log nowhere/game
mm-play: nowhere/game: cannot write: No such file or directory
[2]

# The solver plays through a pair of pipes, as it does by itself.
$ samples/mm/machine-plays.sh 7 >played; mm-gen --seed 7 | mm-solve | diff - played
$ samples/mm/machine-plays.sh 7 --pegs 5 --colors 7 | tail -n 1
AAARG 5 0

# No score comes of any of this.
$ echo RBJV | XDG_DATA_HOME=$PWD/data mm-play --secret RBJV; test -e data
4 0
[1]

# The longest game that can be played can be read back.
$ yes RRBB | mm-play --secret RBJV --tries 10000 --log long | wc -l; mm-solve --next long
mm-play: no tries left; the secret was RBJV
10000
RRJV
$ mm-play --tries 10001
mm-play: --tries: '10001' is not a whole number from 1 to the limit of 10000
Try 'mm-play --help'.
[2]

# Without repeats, three colours make a game only if the first guess has few enough pegs.
$ echo RBJ | mm-play --colors 3 --no-repeat --seed 1
1 2
mm-play: no more guesses; the secret was BRJ
[1]
$ mm-play --colors 3 --no-repeat
mm-play: 4 pegs without repeats need as many colours, not 3
Try 'mm-play --help'.
[2]

# The replies must not replace the log.
$ echo RBJV | mm-play --secret RBJV --log game -o ./game
mm-play: --log and --output cannot name the same file
Try 'mm-play --help'.
[2]
