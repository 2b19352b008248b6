# The assignment's dialogue.
$ printf '%s\n' 0 2 f 11 5 fin | mario-build --lang fr --seed 1
$ cat niveau.txt

# Every refusal says why, and an older level is kept.
$ printf '%s\n' 1 U NL X %% A 10 FIN A 10 A 10 A 10 A 1 NL U F 1 NL FIN U FIN |
>     mario-build --seed 1 | grep -e Refused -e Invalid
$ cat niveau.txt~

# With -o -, standard output holds the level alone.
$ printf '%s\n' 2 F 5 FIN | mario-build --seed 1 -o - 2>dialogue.txt; tail -n 2 dialogue.txt

# The end of the answers loses nothing, and overwrites nothing.
$ echo precious > niveau.log
$ head -n 15 samples/mario/answers.txt | mario-build --seed 2 -o "Léa's level.txt" >/dev/null
$ tail -n +15 samples/mario/answers.txt | mario-build --resume niveau-2.log -o castle.txt | tail -n 3
$ cmp castle.txt samples/mario/castle.txt; grep -v '^#' samples/mario/castle.log | cmp - niveau-2.log; cat niveau.log

# Nor does a failed save: the finished log needs no more answers.
$ mario-build --seed 2 -o /dev/full --log full.log samples/mario/answers.txt >/dev/null
$ mario-build --resume full.log -o missing/level.txt >/dev/null
$ mario-build --resume full.log -o again.txt >/dev/null; cmp again.txt castle.txt

# A dialogue that cannot be shown is trouble, but the level is saved.
$ mario-build --seed 2 -o blind.txt samples/mario/answers.txt >/dev/full
$ cmp blind.txt castle.txt

# Before the difficulty there is nothing to keep.
$ mario-build --seed 1 >/dev/null; ls niveau*.log

# Refusals.
$ mario-build --log missing/build.log
$ mario-build --log niveau.txt
$ mario-build --resume samples/mario/answers.txt
$ mario-build --resume missing.log
$ mario-build --seed 1 missing.txt
$ { echo 1; yes; } | mario-build --seed 1 --log endless.log >/dev/null
