# Each of these is the same level: columns of height 1, 2, 2.
$ run() { mario-run > trace.txt; status=$?; tr '\n' , < trace.txt | sed 's/,$/\n/'; return $status; }
$ printf '   [#][#]\n[#][#][#]\n' | run
0 1 start,1 2 climb,2 2 walk
$ printf '\357\273\277\r\n   [#][#]  \r\n[#][#][#]' | run
mario-run: <stdin>:2: warning: the web Runner would add 1 hole at the end of the level; remove the spaces or invisible characters that end this line
0 1 start,1 2 climb,2 2 walk
$ printf '   [#][#]\r[#][#][#]\r' | run
mario-run: <stdin>:2: warning: the web Runner would join this line to the one above; save the file with ordinary line ends
0 1 start,1 2 climb,2 2 walk
$ printf '\302\240\302\240\302\240[#][#]\n[#][#][#]\n' | run
0 1 start,1 2 climb,2 2 walk
$ printf '\357\273\277   [#][#]\n[#][#][#]\n' | iconv -f UTF-8 -t UTF-16LE | run
mario-run: <stdin>:1: warning: the web Runner may misread gzip or UTF-16; save the file as plain UTF-8 text
0 1 start,1 2 climb,2 2 walk
$ printf '   [#][#]\n[#][#][#]\n' | gzip | run
mario-run: <stdin>:1: warning: the web Runner may misread gzip or UTF-16; save the file as plain UTF-8 text
0 1 start,1 2 climb,2 2 walk
$ printf '   [#][#]      \n[#][#][#]\n' | run
mario-run: <stdin>:1: warning: the web Runner would add 2 holes at the end of the level; remove the spaces or invisible characters that end this line
0 1 start,1 2 climb,2 2 walk
$ printf 'Niveau de L\351a\n=====\n\n   [#][#]\n[#][#][#]\n' | run
mario-run: <stdin>:1: warning: skipped the title 'Niveau de Léa'
mario-run: <stdin>:1: warning: the web Runner would add 2 holes at the end of the level; remove this line
0 1 start,1 2 climb,2 2 walk
$ printf '   [#][#]\n\n[#][#][#]\n\n' | run
mario-run: <stdin>:2: warning: read as one level with a blank line after each row; if these are several levels, put a '%%' line before each
mario-run: <stdin>:2: warning: the web Runner would count this line as part of the level; remove it
0 1 start,1 2 climb,2 2 walk
$ printf '       [#][#]\n    [#][#][#]\n' | run
mario-run: <stdin>:1: warning: the web Runner would misread the indent; remove it from every line
0 1 start,1 2 climb,2 2 walk

# So is the builder's display, with the arrow on any line, and whatever follows it.
$ printf '     [#][#]  (2)\n→ [#][#][#]  (1)\n' | run
mario-run: <stdin>:1: warning: read as the builder's display; the web Runner needs the blocks alone
0 1 start,1 2 climb,2 2 walk
$ printf '→    [#][#]  (2)\n  [#][#][#]  (1)\n  [?] random: 0 / 2 minimum\n────\n\n  A) [#] Block\n' | run
mario-run: <stdin>:1: warning: read as the builder's display; the web Runner needs the blocks alone
0 1 start,1 2 climb,2 2 walk
$ printf '────\n→            (3)\n     [#][#]  (2)\n  [#][#][#]  (1)\n────\n' | run
mario-run: <stdin>:3: warning: read as the builder's display; the web Runner needs the blocks alone
0 1 start,1 2 climb,2 2 walk
$ printf '     [#][#]  (2)\n  [#][#][#]  (1)\n' | run
mario-run: <stdin>:1: warning: read as the builder's display; the web Runner needs the blocks alone
0 1 start,1 2 climb,2 2 walk
$ mario-score samples/mario/pasted.txt samples/mario/castle.txt
mario-score: samples/mario/pasted.txt:2: warning: read as the builder's display; the web Runner needs the blocks alone
28
28

# Whole gaps before every line are holes, not a margin.
$ printf '   [#][#]\n' | run
0 0 hole
[1]
$ printf '→    [#][#]  (1)\n' | run
mario-run: <stdin>:1: warning: read as the builder's display; the web Runner needs the blocks alone
0 0 hole
[1]

# Mistakes are named, never guessed at.
$ printf '[#][x][#]\n' | run
mario-run: <stdin>:1:4: '[x]' is not a block; write [#], [ ], [^], [>], [<] or [?]
[2]
$ printf '[#][][#]\n' | run
mario-run: <stdin>:1:4: '[]' is not a block; write [#], [ ], [^], [>], [<] or [?]
[2]
$ printf '[#][#][#\n' | run
mario-run: <stdin>:1:7: '[#' is not a block; write [#], [ ], [^], [>], [<] or [?]
[2]
$ printf '[#] [#] [#]\n' | run
mario-run: <stdin>:1:5: this block is out of line: a missing cell is exactly three spaces
[2]
$ printf '  [#][#]\n[#][#][#]\n' | run
mario-run: <stdin>:1:3: this block is out of line: a missing cell is exactly three spaces
[2]
$ printf '\t[#][#]\n[#][#][#]\n' | run
mario-run: <stdin>:1:1: a tab has no fixed width; write three spaces for each missing cell
[2]
$ printf '#][#][#]\n[#][#][#]\n' | run
mario-run: <stdin>:1:1: '#]' is not a block; write [#], [ ], [^], [>], [<] or [?]
[2]
$ printf '###\n[#][#][#]\n' | run
mario-run: <stdin>:1:1: '###' is not a block; write [#], [ ], [^], [>], [<] or [?]
[2]
$ printf '■■■\n[#][#][#]\n' | run
mario-run: <stdin>:1:1: '■■■' is not a block; write [#], [ ], [^], [>], [<] or [?]
[2]
$ printf '[#][#][#]\nThe end\n' | run
mario-run: <stdin>:2:1: 'The end' is not a block; write [#], [ ], [^], [>], [<] or [?]
[2]
$ printf '[#][#]\n[#][#]\n\n[#][#]\n' | run
mario-run: <stdin>:3: a blank line splits the level; remove it, or put a '%%' line before each level
[2]
$ printf '[#][#]\n\n[#][#]\n[#][#]\n' | run
mario-run: <stdin>:2: a blank line splits the level; remove it, or put a '%%' line before each level
[2]
$ printf '→ [#][#]  (3)\n  [#][#]  (1)\n' | run
mario-run: <stdin>:2: the line numbers do not count down; paste one whole display
[2]
$ printf '→ [#][#]  (3)\n  [#][#]  (2)\n' | run
mario-run: <stdin>:2: the display stops at line (2); paste it down to line (1)
[2]
$ printf '→ [#][#]  (1)\n────\n→ [#][#][#]  (1)\n' | run
mario-run: <stdin>:3: a second level starts here; put a '%%' line before each level
[2]
$ printf '[#]\n' | run
mario-run: <stdin>:1:1: a level needs at least two columns
[2]
$ printf '' | run
mario-run: <stdin>: the level is empty; one looks like [#][#][^][#][#]
[2]

# The limits.
$ yes '[#][#]' | head -n 1000 | run
0 1000 start,1 1000 walk
$ yes '[#][#]' | head -n 1001 | run
mario-run: <stdin>:1001: the level is higher than the limit of 1000 lines
[2]
$ yes '[#]' | head -n 1000000 | tr -d '\n' | mario-score
1000002
$ yes '[#]' | head -n 1000001 | tr -d '\n' | mario-score
mario-score: <stdin>:1: the level is wider than the limit of 1000000 columns
[2]
$ yes 'no level here' | head -n 100 | mario-score 2>&1 | tail -n 1
mario-score: <stdin>:100: the level is empty; one looks like [#][#][^][#][#]
$ { yes '[#]' | head -n 50 | tr -d '\n'; printf '\n[#]\n'; } | mario-run --summary 2>&1 | grep float | tail -n 2
mario-run: <stdin>:1:121: warning: floating block in column 40; put '[ ]' or a block under it
mario-run: <stdin>: warning: 49 columns float in all
