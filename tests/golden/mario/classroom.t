# The scripts behind ludix-classroom(7).
$ samples/classroom/1-turns.sh
$ samples/classroom/2-choices.sh
$ samples/classroom/3-frequencies.sh
$ samples/classroom/4-finishes.sh
$ samples/classroom/5-score.sh
$ samples/classroom/6-pair.sh
