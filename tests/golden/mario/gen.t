# What a seed produces is a promise: this output must never change.
$ for d in 1 2 3; do mario-gen -d $d --seed 7 --width 24; done
$ mario-gen --seed 7 --width 8 --height 8
$ mario-gen --seed 7 --width 10 --height 2 --unchecked --start 3 --count 2
$ mario-gen --seed 7 --width 10 --height 2 --log - -o level.txt; cat level.txt
$ mario-gen --seed 7 --count 3 --min-score 100 --max-score 101 | mario-score
$ for h in 1 2 3 4 5 6 7 8; do for w in 8 13 27 40; do for d in 1 2 3; do
>     mario-gen -d $d --width $w --height $h --seed 1 --count 50
> done; done; done | cksum

# A difficulty has three names.
$ for d in 3 hard Difficile; do mario-gen -d $d --seed 1 --width 12 --height 1; done

# Refusals.
$ mario-gen -d 4
$ mario-gen --width 5 --height 8
$ mario-gen --width 41
$ mario-gen --min-score 9 --max-score 8
$ mario-gen --min-score 9 --unchecked
$ mario-gen --count 2 --log two.log
$ mario-gen --log -
$ mario-gen --log missing/build.log
$ mario-gen --seed 1 --width 5 --height 1 --min-score 500 --count 1e9 -o level.txt; wc -l < level.txt
