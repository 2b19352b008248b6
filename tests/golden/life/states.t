# A grid shows each state as a digit, and keeps its own separators and dead symbol.
$ printf '%s\n' 00000 21333 00000 | life-step --rule WireWorld --topology box
00000
32133
00000
$ printf '%s\n' '.;.;.' '2;1;3' | life-step --rule wireworld --topology box
.;.;.
3;2;1
$ echo '[[0, 1, 0], [0, 1, 0], [0, 0, 0]]' | life-step --rule "Brian's Brain" --size 4x4
[[1, 2, 1, 0], [1, 2, 1, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
$ printf '%s\n' 000 213 | life-step
life-step: <stdin>:2:1: '2' is not a cell; a grid of more states needs --rule
[2]
$ printf '%s\n' 2333 0000 | life-step
life-step: <stdin>:1:1: '2' is not a cell; a grid of more states needs --rule
[2]
$ printf '%s\n' 000 214 | life-step --rule WireWorld
life-step: <stdin>:2:3: a cell is in state 4, but the rule's states go from 0 to 3
[2]

# Golly's spellings of Generations.
$ for rule in 345/2/4 B2/S345/C4 /2/3 B2-a/S/3 2/13/5H 2/1/3V R1,C3,M0,S2..3,B3..3,NM MAPAAD//w/7; do
>   echo "x = 1, y = 1, rule = $rule o!" | life-step -n 0 | grep -o 'rule.*'
> done 2>&1
rule = 345/2/4
rule = 345/2/4
rule = /2/3
rule = /2-a/3
rule = 2/13/5H
rule = 2/1/3V
rule = 23/3/3
rule = MAPAAD//w/7
$ life-gen --rule 23/3/257
life-gen: --rule: the rule '23/3/257' is not supported: a Generations rule has from 2 to 256 states (ludix runs rules on the eight nearest neighbours, such as B3/S23)
Try 'life-gen --help'.
[2]
$ life-gen --rule 23/03/3
life-gen: --rule: the rule '23/03/3' is not supported: B0 does not go with more than two states (ludix runs rules on the eight nearest neighbours, such as B3/S23)
Try 'life-gen --help'.
[2]
$ printf 'x = 1, y = 1, rule = Nobili32\nA!\n' | life-step
life-step: <stdin>:1:22: the rule 'Nobili32' is not supported: it is one of the rules for von Neumann's constructor that Golly has built in (ludix runs rules on the eight nearest neighbours, such as B3/S23)
[2]

# States past 24 take two letters, and come back from a macrocell file.
$ printf 'x = 3, y = 2, rule = /2/256\nXpA2yN$.B!\n' | life-step --to mc | life-step -n 0 --bare --to rle
x = 4, y = 2, rule = /2/256
pApB2yO$.C!
$ printf '#MCell 4.20\n#GAME Generations\n#RULE 345/2/40\n#L 2AaB$.C\n' | life-step -n 0 --bare
x = 3, y = 2, rule = 345/2/40
2ApB$.C!

# A format that cannot hold the states refuses.
$ for format in cells life106 apgcode; do life-step --to $format samples/life/wireworld.rle; done
life-step: samples/life/wireworld.rle: the format 'cells' cannot hold the 4 states of WireWorld; use --to rle
life-step: samples/life/wireworld.rle: the format 'life106' cannot hold the 4 states of WireWorld; use --to rle
life-step: samples/life/wireworld.rle: the format 'apgcode' cannot hold the 4 states of WireWorld; use --to rle
[2]
$ printf 'x = 1, y = 1, rule = /2/11\nA!\n' | life-step --to grid
life-step: <stdin>: the format 'grid' cannot hold the 11 states of /2/11; use --to rle
[2]
$ life-census samples/life/wireworld.rle
life-census: samples/life/wireworld.rle: only objects of two states are named, and WireWorld has 4
[2]
$ life-check --rule WireWorld -- cat
life-check: only rules of two states can be checked, and WireWorld has 4; compare with life-step's grid instead
[2]

# The ant's road begins by step 10,000, and gains 12 cells every 104 steps.
$ for n in 11000 11104; do life-step -n $n --population samples/life/langtons-ant.rle; done
834
846

# History keeps its marks, counts only live cells, and its walls kill.
$ printf 'x = 3, y = 3, rule = LifeHistory\n.D$3A!\n' >marks.rle
$ life-step --bare marks.rle
x = 3, y = 3, rule = LifeHistory
.C$BAB$.A!
$ life-step --population marks.rle
3
$ life-step --bare --to cells marks.rle
!Rule: B3/S23
O
O
O
$ life-step --bare --rule B3/S23 marks.rle
x = 1, y = 3, rule = B3/S23
o$o$o!
$ life-edit --rotate 90 --bare marks.rle
x = 2, y = 3, rule = LifeHistory
A$AD$A!
$ life-census marks.rle
1 xp2_7 blinker
$ life-step -o marks.rle marks.rle && tail -n 1 marks.rle
.C$BAB$.A!
$ life-step --to cells -o marks.rle marks.rle
life-step: marks.rle: saving over this file would lose its marked cells; choose another name
life-step: marks.rle was not written
[2]
$ printf 'x = 3, y = 2, rule = LifeHistory\n2AF$2A!\n' >wall.rle
$ life-step --bare wall.rle
x = 3, y = 2, rule = LifeHistory
ABF$AB!
$ life-step --to cells wall.rle
life-step: wall.rle: the format 'cells' cannot hold the 7 states of LifeHistory; use --to rle
[2]

# A rule is found after the pattern, beside it, or in --rules. From the first two it travels along.
$ mkdir near far
$ printf '%s\n' '@RULE Spread' @TABLE n_states:3 neighborhood:vonNeumann symmetries:rotate4 010002 >far/Spread.rule
$ printf 'x = 1, y = 1, rule = Spread\nA!\n' >near/dot.rle
$ HOME=/home life-step near/dot.rle
life-step: near/dot.rle:1:22: the rule 'Spread' is unknown: it does not follow the pattern, and there is no Spread.rule in near, /home/.golly/Rules, /home/Library/Application Support/Golly/Rules, /usr/local/share/golly/Rules, /usr/share/golly/Rules; --rules names another folder
[2]
$ life-step --bare --rules far near/dot.rle
x = 3, y = 3, rule = Spread
.B$BAB$.B!
$ cp far/Spread.rule near/; life-step --bare near/dot.rle | tee whole.rle | life-step --population
5
$ cat whole.rle whole.rle | life-step --population
5
5
$ life-step --to mc -o whole.rle whole.rle
life-step: whole.rle: saving over this file would lose its rule; choose another name
life-step: whole.rle was not written
[2]

# A broken table gets its file, line and cause.
$ try() { { head -n 5 far/Spread.rule; echo "$1"; } >Bad.rule; life-gen --rule Bad 2>&1; }
$ try 0,1,0,0,2; try 0,1,0,0,0,3; try 0,x,0,0,0,1; try 'var a = {}'; try symmetries:rotate8
life-gen: ./Bad.rule:6: a transition has 6 entries in this neighborhood, not 5
life-gen: ./Bad.rule:6: expected a state from 0 to 2, not '3'
life-gen: ./Bad.rule:6: the variable 'x' is not defined
life-gen: ./Bad.rule:6: expected a variable such as 'var a = {0,1,2}'
life-gen: ./Bad.rule:6: expected one of none, rotate4, rotate4reflect, reflect_horizontal, permute, not 'rotate8'
[2]
$ try "$(printf 'var a = {1,2}\n0,1,0,0,0,a')"
life-gen: ./Bad.rule:7: the last entry must be a state, or a variable that stands earlier in the line
[2]
$ printf '%s\n' @TREE num_states=2 num_neighbors=4 num_nodes=5 '1 0 1' '3 0 0' >Bad.rule; life-gen --rule Bad
life-gen: ./Bad.rule:6: node 0 is not an earlier node of level 2
[2]

# Statistics by state, and fates.
$ life-run --stats -n 1 samples/life/wireworld.rle
generation	population	births	deaths	x	y	width	height	state1	state2	state3
0	58	0	0	0	0	27	9	2	2	54
1	58	0	0	0	0	27	9	2	2	54
$ life-run --summary --tsv samples/life/wireworld.rle
label	fate	generation	period	dx	dy	population	error
samples/life/wireworld.rle	oscillator	14	18	0	0	58	
$ printf 'x = 2, y = 2, rule = /2/3\nBA$BA!\n' | life-run --summary --json
{"fate": "spaceship", "generation": 0, "period": 1, "dx": 1, "dy": 0, "population": 4}

# Edits carry the states along.
$ printf '%s\n' 213 000 >wire.txt; printf '%s\n' 013 002 >other.txt
$ for edit in --rotate=90 --move=1,1 --add=other.txt --remove=other.txt --xor=other.txt --canonical; do
>   life-edit --rule WireWorld $edit wire.txt | paste -s
> done
02	01	03
000	321
213	002
200	000
200	002
312	000

# Pictures are in the rule's colours.
$ life-render --rule WireWorld --to svg wire.txt | grep -o 'fill="[^"]*"' | paste -s
fill="#10141c"	fill="#2a3140"	fill="#40a0ff"	fill="#f0463c"	fill="#e6b428"
