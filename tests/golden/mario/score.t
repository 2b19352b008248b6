# 24 columns, 4 lines, 4 holes, 2 leaps and 4 sprints that each cross a hole.
$ mario-score --explain samples/mario/tour.txt

# A [?] is not drawn: it counts as unknown, and as [#] for the run.
$ mario-score --explain --json < samples/mario/gamble.txt

# A sprint into a hole crosses nothing, and what lies beyond is not run.
$ printf '         [#]\n[>][ ][ ][#]\n' | mario-score --explain --tsv

# A folder of submissions, one of them unreadable.
$ mkdir ann bob cyd dan eve; cp samples/mario/hills.txt ann/niveau.txt; cp samples/mario/wall.txt bob/niveau.txt
$ echo '[#][#][x]' > cyd/niveau.txt; printf '[#][#]\n[#][#][ ][#][#]\n' > dan/niveau.txt
$ cp samples/mario/gamble.txt eve/niveau.txt
$ mario-score */niveau.txt
$ mario-score --check --tsv -o marks.tsv */niveau.txt
$ cat marks.tsv

# The sizes, at their edges.
$ row() { yes '[#]' | head -n "$1" | tr -d '\n'; echo; }
$ { row 5; row 40; row 40; row 40; row 40; row 40; row 40; row 40; } | mario-score --check
$ { row 4; row 40; row 40; row 40; row 40; row 40; row 40; row 40; row 41; } | mario-score --check --json

# A [?] that cannot hurt passes.
$ printf '[ ][?][ ][ ][ ]\n[#][#][#][#][#]\n' | mario-score --check
