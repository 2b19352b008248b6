# The scripts behind ludix-classroom(7).
$ samples/classroom/1-turns.sh
label	turns	blocks	lines
by 10	6	30	3
by 5	9	30	3
by 2	18	30	3
by 1	33	30	3
$ samples/classroom/2-choices.sh
label	turns	additions	refused	invalid	blocks
small	5	4	0	0	5
large	5	4	0	0	40
clumsy	10	5	2	1	5
$ samples/classroom/3-frequencies.sh
difficulty	[#]	[ ]	[^]	[>]	[<]
1	69.8	4.9	10.1	5.0	10.2
2	44.7	15.4	15.0	14.9	10.0
3	25.3	30.2	15.0	24.6	4.9
$ samples/classroom/4-finishes.sh
difficulty	finished	gamble.txt
1	552/1000	0.9071375
2	93/1000	0.7583875
3	26/1000	0.595375
$ samples/classroom/5-score.sh
                    easy  medium    hard
column_points       40.0    40.0    40.0
line_points          8.0     8.0     8.0
hole_points          1.6    14.4    30.3
random_points        0.0     0.0     0.0
climb_points         5.5     5.1     7.0
leap_points          3.1     7.0     8.2
sprint_points        1.4     4.4     7.6
crossing_points      1.2    10.8    22.8
score               60.9    89.7   123.8
$ samples/classroom/6-pair.sh
mario-gen --seed 1 -d 1 --width 40 --height 8
................................#>^###.<
..........^###.................#########
........#<######..............##########
......############...........###########
.....##############<........############
....################<#.....#############
...^####################################
#<######################################
score 71, leaps 0, holes 0
mario-gen --seed 1 -d 3 --width 14 --height 3
.........>..#.
...<.<...#.<##
#>.#####^#.###
score 45, leaps 1, holes 2
