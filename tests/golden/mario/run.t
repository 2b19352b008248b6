# A trace, and its report in each format.
$ printf '            [#]\n            [#]\n[>][ ][^][ ][#]\n' > level.txt; mario-run level.txt
$ mario-run --summary level.txt
$ mario-run --json level.txt samples/mario/wall.txt
$ mario-run --summary --tsv level.txt missing.txt

# Labels are passed on, and a bad record does not stop the others.
$ printf '%%%% a\n[#][ ]\n%%%% b\n[#][!]\n%%%% c\n[#][#]\n' | mario-run

# A draw follows the seed, which is told unless it was given or not needed.
$ echo '[#][?][?][?][?][?][?]' | mario-run --seed 3
$ echo '[?][#]' | mario-run 2>&1 >/dev/null | tr -d 0-9

# Odds: 1 if Mario cannot finish.
$ echo '[#][?][?][#]' | mario-run --odds
$ echo '[#][?][?][#]' | mario-run --odds -d easy --json
$ echo '[#][#]' | mario-run --odds
$ echo '[#][ ][?]' | mario-run --odds
$ yes '[?]' | head -n 200 | tr -d '\n' | mario-run --odds | tail -n 1
$ yes '[?]' | head -n 10001 | tr -d '\n' | mario-run --odds

# Options that do not go together.
$ mario-run -d 2 level.txt
$ mario-run --odds --summary level.txt
$ for option in --summary --odds --json --tsv -oout.txt; do mario-run --animate $option 2>&1 | head -n 1; done

# --animate hands its whole command line to the program beside it.
$ mkdir bin; cp "$(command -v mario-run)" bin; bin/mario-run --animate level.txt 2>&1 | sed 's|/.*/bin/|bin/|'
$ printf '#!/bin/sh\necho "$@"\n' > bin/mario-animate; chmod +x bin/mario-animate
$ bin/mario-run --animate --seed 4 level.txt
