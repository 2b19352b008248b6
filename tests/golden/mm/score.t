# Operands, in every spelling.
$ mm-score RBJV RRGV rbjv 4321 'R B B B' 'v,v,r,r' 'Red, Blue, Green, Grey' 'gris gris gris rouge'
2 0
4 0
0 4
2 0
0 2
2 1
0 1
$ mm-score --explain RBJR RRRG
1 1
  peg 1 R black: in its place
  peg 2 R white: matches peg 4 of the secret
  peg 3 R none: every R of the secret is already matched
  peg 4 G none: not in the secret
$ mm-score --explain 'rouge bleu jaune' 'bleu bleu rouge'
1 1
  peg 1 bleu none: every bleu of the secret is already matched
  peg 2 bleu black: in its place
  peg 3 rouge white: matches peg 1 of the secret

# Other games.
$ mm-score RBJVO OBJVR
3 2
$ mm-score --pegs 2 RB BR
0 2
$ mm-score --colors 10 1230 RBJE
4 0
$ mm-score --colors 36 VERT 09ZV
0 1
$ mm-score --alphabet rgbyop RGBY ygbr
2 2
$ mm-score --alphabet 0123456789 --no-repeat 0123 3120 0012
2 2
mm-score: '0012' repeats a colour, which this game does not allow
[2]

# Standard input, as people save it.
$ printf 'RRGV\n\n# a comment\nV J B R # another\n%%%% more\n1234' | mm-score RBJV
2 0
0 4
4 0
$ printf 'secret;guess\r\n"RBJV";"RRGV"\r\n;\r\nR;B;J;V;V;J;B;R\r\n' | mm-score
2 0
0 4
$ printf 'R,B,J,V R,R,G,V\nrouge bleu jaune vert\tRRGV\n' | iconv -t UTF-16 | gzip | mm-score -
2 0
2 0

# A bad line is told, and the rest are scored.
$ printf 'RGBY RRGV\nRBJV RRGV\nRBJV\nRBJV RRG\nRBJV RB34\nR,,J,V RRGV\nRBJV VVVV\n' | mm-score
mm-score: <stdin>:1:4: 'Y' in 'RGBY' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
2 0
mm-score: <stdin>:3: expected SECRET GUESS, two codes of one length, not 'RBJV'
mm-score: <stdin>:4:6: 'RRG' has 3 pegs, but this game's codes have 4
mm-score: <stdin>:5:6: 'RB34' mixes letters and digits; a code uses one or the other
mm-score: <stdin>:6:3: a field is empty in 'R,,J,V RRGV'
1 0
[2]
$ printf 'WXYZ WXYZ\nRBJV RRGV\nThe end\n' | mm-score
mm-score: <stdin>:1:1: 'W' in 'WXYZ' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
2 0
mm-score: <stdin>:3:1: 'T' in 'The' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
[2]
$ echo 'no codes in this file' | mm-score
mm-score: <stdin>:1: this is not a code, and no code follows it
[2]

# Bad operands and options.
$ mm-score R B J V
mm-score: 'R' is too short for a code; write its pegs together, as in RBJV, or quote them, as in 'red blue yellow green'; for a game of one or two pegs, give --pegs
[2]
$ mm-score RBJV 'rouge bleu jaune violet' RBJÉ 1237 '' RBJV
mm-score: 'violet' in 'rouge bleu jaune violet' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
mm-score: 'É' in 'RBJÉ' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
mm-score: '7' in '1237' is not a colour; use RBJVOG or 123456; for other colours, see --colors and --alphabet
mm-score: expected a code, not ''
4 0
[2]
$ mm-score RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR RBJV
mm-score: 'RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR' is longer than the limit of 32 pegs
[2]
$ mm-score --alphabet RGBY 'red green blue yellow' RGBY
mm-score: 'red' in 'red green blue yellow' is not a colour; use RGBY; for other colours, see --colors and --alphabet
[2]
$ mm-score --alphabet RGBg RGB RGB
mm-score: the alphabet has 'G' twice; case does not count
Try 'mm-score --help'.
[2]
$ mm-score --alphabet 'R G B' RGB RGB
mm-score: an alphabet holds letters A to Z and digits, not ' '
Try 'mm-score --help'.
[2]
$ mm-score --alphabet RGB --colors 4 RGB RGB
mm-score: the alphabet has 3 colours, but the game has 4
Try 'mm-score --help'.
[2]
$ mm-score --lang fr RBJV RBJY
mm-score: « Y » dans « RBJY » n'est pas une couleur ; utilisez RBJVOG ou 123456 ; pour d'autres couleurs, voyez --colors et --alphabet
[2]
