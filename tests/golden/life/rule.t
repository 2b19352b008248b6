# Rules are written back in Golly's canonical form. The first five are the examples of its help.
$ spell() { echo 'o!' | life-step -n 0 --rule "$1" | sed -n 's/.*rule = //p'; }
$ for rule in B2nic/S B2ceikn/S B4-qjrtwz/S B2aceikn3/S B2-aceikn3/S; do spell $rule; done
B2cin/S
B2-a/S
B4aceikny/S
B23/S
B3/S
$ for rule in B3_S23-a4ei6 s2-I34Q/b3 23-a/3 b245/s3h B13/S012v w110 tlife 23/3/2 B2-a/S12History; do spell $rule; done
B3/S23-a4ei6
B3/S2-i34q
B3/S23-a
B245/S3H
B13/S012V
W110
B3/S2-i34q
B3/S23
B2-a/S12History

# MAP keeps its notation, but not its padding nor the bits that mean nothing.
$ spell MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA==
MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA
$ spell MAPAAD//z
MAPAAD//w

# Wolfram's rule 90 draws Pascal's triangle modulo 2.
$ echo 'o!' | life-step -n 3 --rule W90 --to grid
...O...
..O.O..
.O...O.
O.O.O.O

# B0 on the plane stores the cells that differ from the background: AntiLife is then Life.
$ echo 'bo$2bo$3o!' | life-step -n 4 --rule B0123478/S01234678
#CXRLE Pos=1,1 Gen=4
x = 3, y = 3, rule = B0123478/S01234678
bo$2bo$3o!

# A run that is cut in two keeps its place in a blinking rule's rhythm.
$ echo '3o!' | life-step -n 7 --rule B026/S1 > whole; echo '3o!' | life-step -n 3 --rule B026/S1 | life-step -n 4 | cmp - whole

# A glider goes round a tube in four generations for each cell of its girth.
$ echo 'bo$2bo$3o!' | life-run --summary --rule B3/S23:T0,10
fate spaceship
generation 0
period 40
dx 10
dy 0
population 5

# Other rules are refused by the name of their family, or of their slip.
$ for rule in R5,C0,M1,S34..58,B34..45,NM 3D4,5/5 JvN29 W31 B1a/S B2a/S3H B5/SV MAPAA B2a2-c/S; do
>     life-step --rule $rule 2>&1 | sed -n 's/.*not supported: \(.*\) (ludix.*/\1/p'; done
it is a Larger than Life rule, which can look beyond the nearest cells
it is a rule in three dimensions
it is one of the rules for von Neumann's constructor that Golly has built in
a Wolfram rule is an even number from 0 to 254
one of its letters does not exist for that number of neighbours
letters after a number do not go with H or V; write such a rule as MAP
a cell has only 6 neighbours under H, and 4 under V
MAP must be followed by 86, 22 or 6 characters of base 64
it names a number of neighbours twice, in ways that disagree
$ life-step --rule 'B3/S23:K0,10' 2>&1 | head -n 1
life-step: --rule: the universe ':K0,10' is not supported: only :T and :P can have an endless side (0), and then no shift
