# A log and the answers that made it tell the same story.
$ mario-replay --tsv samples/mario/castle.log samples/mario/answers.txt
$ mario-replay --level samples/mario/castle.log | cmp - samples/mario/castle.txt
$ mario-replay --level --seed 2 samples/mario/answers.txt | cmp - samples/mario/castle.txt
$ mario-replay --steps samples/mario/castle.log
$ printf '%s\n' 1 F 5 FIN | mario-replay --steps --json --seed 1

# Three lines of ten blocks, ten at a time and one at a time.
$ printf '%s\n' 1 F 10 NL F 10 NL F 10 FIN | mario-replay
$ { echo 1; for end in NL NL FIN; do for i in $(seq 10); do echo F; echo 1; done; echo $end; done; } | mario-replay

# Every verdict. A full line without its random block is left by U.
$ printf '%s\n' 1 U FIN A 10 A 10 A 10 A 9 A 2 A 1 F 1 NL U F 1 ? NL FIN U FIN |
>     mario-replay --steps --seed 1 | cut -d ' ' -f 1-5
$ printf '%s\n' 1 F 8 NL F 8 NL F 8 NL F 8 NL F 8 NL F 8 NL F 8 NL F 7 FIN F 1 NL FIN |
>     mario-replay --steps --seed 1 | cut -d ' ' -f 1-5 | tail -n 4

# A log of version 1, with every kind of line, must open for ever.
$ mario-replay --level <<'END'
> ludix-log 1
> # a comment
> seed 12
> difficulty 3 reprompts 2
> A 2   # another
> invalid hello # there
> NL refused
> f 3 [ ] [^][<] reprompts 1
> B 1
> U
> FIN
> END

# Broken logs are reported at their line.
$ log() { printf '%s\n' 'ludix-log 1' 'difficulty 1' "$@" | mario-replay; }
$ log 'A 5' 'FIN'
$ log 'A 10' 'A 10' 'A 10' 'A 10' 'A 1'
$ log 'A 5 refused'
$ log 'A 11'
$ log 'A 5x'
$ log 'F 3 [#][#]'
$ log 'F 1 [#][#]'
$ log 'F 1 [?]'
$ log 'A 4' 'F 1 [#]'
$ log 'A 4' 'F 1 [#]' 'FI'
$ log 'A 4' 'F 1 [#]' 'FIN' 'A 1'
$ log 'A 4' 'F 1 [#]' 'FIN' 'ludix-log 1'
$ log 'difficulty 2'
$ printf 'ludix-log 1\nA 5\n' | mario-replay
$ printf 'ludix-log 2\n' | mario-replay
$ printf 'ludix-log\n' | mario-replay
$ tail -n +2 samples/mario/castle.log | mario-replay
$ mario-replay samples/mario/castle.txt
$ printf '%s\n' 1 A 5 FIN | mario-replay

# What is skipped is said.
$ { echo 'My log'; cat samples/mario/castle.log; } | mario-replay --json
$ printf '%s\n' 1 F 5 FIN A | mario-replay --json
$ mario-replay --level --json
