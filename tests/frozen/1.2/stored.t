# Each stored file opens whole, and goes on as it did.
$ cd tests/frozen/1.2
$ for file in *.rle wireworld.mc; do life-step -n 0 $file | cmp - $file; done
$ life-step -n 30 --population generations.rle history.rle own-rule.rle wireworld.mc
94
64
568
58
$ life-step --rule WireWorld digits.txt
000000
332133
000000
$ mario-score -z levels.nul | tr -d '\0'
11
19
$ mm-solve --candidates puzzle.txt
JJVO
$ ludix-grade mastermind ../../../samples/grading/mastermind --marks grades.csv | cut -f 1,6,13,14
submission	win	points	comment
team-1	0.5	1.5	Well done.
team-2	untested	0	
