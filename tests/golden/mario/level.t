# Each of these is the same level: columns of height 1, 2, 2.
$ run() { mario-run | paste -s -d , -; }
$ printf '   [#][#]\n[#][#][#]\n' | run
$ printf '\357\273\277\r\n   [#][#]  \r\n[#][#][#]' | run
$ printf '   [#][#]\r[#][#][#]\r' | run
$ printf '\302\240\302\240\302\240[#][#]\n[#][#][#]\n' | run
$ printf '\357\273\277   [#][#]\n[#][#][#]\n' | iconv -f UTF-8 -t UTF-16LE | run
$ printf '   [#][#]\n[#][#][#]\n' | gzip | run
$ printf '   [#][#]      \n[#][#][#]\n' | run
$ printf 'Niveau de L\351a\n=====\n\n   [#][#]\n[#][#][#]\n' | run
$ printf '   [#][#]\n\n[#][#][#]\n\n' | run
$ printf '       [#][#]\n    [#][#][#]\n' | run

# So is the builder's display, with the arrow on any line, and whatever follows it.
$ printf '     [#][#]  (2)\n→ [#][#][#]  (1)\n' | run
$ printf '→    [#][#]  (2)\n  [#][#][#]  (1)\n  [?] random: 0 / 2 minimum\n────\n\n  A) [#] Block\n' | run
$ printf '────\n→            (3)\n     [#][#]  (2)\n  [#][#][#]  (1)\n────\n' | run
$ printf '     [#][#]  (2)\n  [#][#][#]  (1)\n' | run
$ mario-score samples/mario/pasted.txt samples/mario/castle.txt

# Whole gaps before every line are holes, not a margin.
$ printf '   [#][#]\n' | run
$ printf '→    [#][#]  (1)\n' | run

# Mistakes are named, never guessed at.
$ printf '[#][x][#]\n' | run
$ printf '[#][][#]\n' | run
$ printf '[#][#][#\n' | run
$ printf '[#] [#] [#]\n' | run
$ printf '  [#][#]\n[#][#][#]\n' | run
$ printf '\t[#][#]\n[#][#][#]\n' | run
$ printf '#][#][#]\n[#][#][#]\n' | run
$ printf '###\n[#][#][#]\n' | run
$ printf '■■■\n[#][#][#]\n' | run
$ printf '[#][#][#]\nThe end\n' | run
$ printf '[#][#]\n[#][#]\n\n[#][#]\n' | run
$ printf '[#][#]\n\n[#][#]\n[#][#]\n' | run
$ printf '→ [#][#]  (3)\n  [#][#]  (1)\n' | run
$ printf '→ [#][#]  (3)\n  [#][#]  (2)\n' | run
$ printf '→ [#][#]  (1)\n────\n→ [#][#][#]  (1)\n' | run
$ printf '[#]\n' | run
$ printf '' | run

# The limits.
$ yes '[#][#]' | head -n 1000 | run
$ yes '[#][#]' | run
$ yes '[#]' | head -n 1000000 | tr -d '\n' | mario-score
$ yes '[#]' | head -n 1000001 | tr -d '\n' | mario-score
$ yes 'no level here' | mario-score 2>&1 | tail -n 1
$ { yes '[#]' | head -n 50 | tr -d '\n'; printf '\n[#]\n'; } | mario-run --summary 2>&1 | grep float | tail -n 2
