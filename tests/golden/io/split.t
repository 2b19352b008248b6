# A file for each record, with no %% line. Each is the level that --start gives.
$ mario-gen -d 2 -s 7 -n 3 --start 9 --split 'level-%02d.txt' --log 'level-%02d.log'; echo level-*
level-09.log level-09.txt level-10.log level-10.txt level-11.log level-11.txt
$ for i in 09 10 11; do
>     mario-gen -d 2 --seed 7 --start $i | sed 1d | cmp - level-$i.txt
>     mario-replay --level level-$i.log | cmp - level-$i.txt
> done
$ mario-gen -s 7 --split '100%%-%d.txt.gz'; mario-gen -s 7 -o plain; gzip -dc 100%-0.txt.gz | cmp - plain

# A filter counts its records from 0. A bad one gets no file, and costs the others nothing.
$ printf '%s\n' '%% a' '[#][#]' '%% b' '[#][x]' '%% c' '[#][ ]' >three
$ mario-run --split run%d three; head run?
mario-run: three:4:4: '[x]' is not a block; write [#], [ ], [^], [>], [<] or [?]
==> run0 <==
0 1 start
1 1 walk
(empty)
==> run2 <==
0 1 start
1 0 hole
$ mario-run --summary --split sum%d level-09.txt level-10.txt; head -q -n 1 sum?
finished yes
finished yes
$ mario-replay --level --split again%d level-09.log level-10.log; cmp again1 level-10.txt

# The pattern is checked, and nothing is replaced by mistake.
$ for pattern in a %s %d%d %n%d %5d %099d %d%; do mario-gen --split $pattern 2>&1 | head -n 1; done
mario-gen: --split: 'a' must hold one %d where the number goes, or %03d for three digits; write %% for a % sign
mario-gen: --split: '%s' must hold one %d where the number goes, or %03d for three digits; write %% for a % sign
mario-gen: --split: '%d%d' must hold one %d where the number goes, or %03d for three digits; write %% for a % sign
mario-gen: --split: '%n%d' must hold one %d where the number goes, or %03d for three digits; write %% for a % sign
mario-gen: --split: '%5d' must hold one %d where the number goes, or %03d for three digits; write %% for a % sign
mario-gen: --split: '%099d' must hold one %d where the number goes, or %03d for three digits; write %% for a % sign
mario-gen: --split: '%d%' must hold one %d where the number goes, or %03d for three digits; write %% for a % sign
$ mario-gen --split %d -o all
mario-gen: --split and --output cannot be used together
Try 'mario-gen --help'.
[2]
$ mario-run --split %d --tsv three
mario-run: --split and --tsv cannot be used together
Try 'mario-run --help'.
[2]
$ mario-gen --split %d.txt --log ./%01d.txt
mario-gen: the log and the output cannot go to the same place
Try 'mario-gen --help'.
[2]
$ mario-run --split ./level-%02d.txt level-10.txt level-09.txt
mario-run: --split could replace 'level-10.txt' before it is read; choose other names
Try 'mario-run --help'.
[2]
$ mario-gen --split missing/%d
mario-gen: missing/%d: cannot write: No such file or directory
[2]
