# Without -n, a run ends on the first generation that repeats an earlier one.
$ printf '%s\n' ... OOO ... > blinker.txt; life-run --topology box blinker.txt
%% generation 0 population 3
...
OOO
...
%% generation 1 population 3
.O.
.O.
.O.
%% generation 2 population 3
...
OOO
...
$ echo 'bo$2bo$3o!' > glider.rle; life-run glider.rle | grep %%
%% generation 0 population 5
%% generation 1 population 5
%% generation 2 population 5
%% generation 3 population 5
%% generation 4 population 5
$ life-run --every 50 samples/life/diehard.cells | grep %%
%% generation 0 population 7
%% generation 50 population 24
%% generation 100 population 23
%% generation 131 population 0
$ life-gen --size 51x50 --pattern glider | life-run --every 6000 | grep %%
%% generation 0 population 5
%% generation 6000 population 5
%% generation 10000 population 5

# With -n it goes all the way, and --every always prints the last.
$ life-run -n 5 --every 2 --topology box blinker.txt | grep %%
%% generation 0 population 3
%% generation 2 population 3
%% generation 4 population 3
%% generation 5 population 3
$ life-run -n 1e18 --every 4e17 glider.rle | grep -v '^[0-9bo$]*!'
%% generation 0 population 5
#CXRLE Pos=0,0
x = 3, y = 3, rule = B3/S23
%% generation 400000000000000000 population 5
#CXRLE Pos=100000000000000000,100000000000000000 Gen=400000000000000000
x = 3, y = 3, rule = B3/S23
%% generation 800000000000000000 population 5
#CXRLE Pos=200000000000000000,200000000000000000 Gen=800000000000000000
x = 3, y = 3, rule = B3/S23
%% generation 1000000000000000000 population 5
#CXRLE Pos=250000000000000000,250000000000000000 Gen=1000000000000000000
x = 3, y = 3, rule = B3/S23
$ life-run -n 0 --fps 100 blinker.txt
%% generation 0 population 3
...
OOO
...

# Labels count on from the saved generation, and life-step updates them.
$ life-step -n 10 glider.rle | life-run -n 1 | grep %%
%% generation 10 population 5
%% generation 11 population 5
$ life-run -n 1 blinker.txt | life-step -n 2 --topology box
%% generation 2 population 3
...
OOO
...
%% generation 3 population 0
...
...
...
$ life-run -n 7 blinker.txt | tail -n 4 | life-run -n 1 | grep %%
%% generation 7 population 0
%% generation 8 population 0

# Fates.
$ life-run --summary glider.rle
fate spaceship
generation 0
period 4
dx 1
dy 1
population 5
$ life-run --summary --size 8x8 glider.rle
fate oscillator
generation 0
period 32
dx 0
dy 0
population 5
$ cd samples/life; life-run --summary --tsv diehard.cells r-pentomino.rle acorn.rle oscillators.txt; cd "$OLDPWD"
label	fate	generation	period	dx	dy	population	error
diehard.cells	extinct	130	1	0	0	0	
r-pentomino.rle	population-cycle	1103	1	0	0	116	
acorn.rle	population-cycle	5206	1	0	0	633	
oscillators.txt	oscillator	0	30	0	0	83	
$ echo '2o$o!' | life-run --summary --json
{"fate": "still", "generation": 1, "period": 1, "dx": 0, "dy": 0, "population": 4}
$ echo 'bo$o$3o!' | life-step -n 1000 | life-run --summary --json -n 1e18
{"fate": "spaceship", "generation": 1000, "period": 4, "dx": -1, "dy": 1, "population": 5}
$ life-run --summary --json -n 300 < samples/life/gosper-gun.rle
{"fate": "unsettled", "generation": 300, "period": 0, "dx": 0, "dy": 0, "population": 86}
life-run: the pattern is still growing; --growth tells if it is a gun, a puffer or a rake
$ life-run --summary --json -n 130 < samples/life/diehard.cells
{"fate": "extinct", "generation": 130, "period": 1, "dx": 0, "dy": 0, "population": 0}
$ echo '...' | life-run --summary --json --rule B0/S
{"fate": "oscillator", "generation": 0, "period": 2, "dx": 0, "dy": 0, "population": 0}

# A population cycle must cover the last quarter of the run: 1103 is three quarters of 1470.7.
$ for n in 1470 1471; do life-run --summary --json -n $n < samples/life/r-pentomino.rle; done
{"fate": "unsettled", "generation": 1470, "period": 0, "dx": 0, "dy": 0, "population": 116}
{"fate": "population-cycle", "generation": 1103, "period": 1, "dx": 0, "dy": 0, "population": 116}

# The glider has five cells all along, but needs four generations to show what it is.
$ for n in 2 3 4; do life-run --summary --json -n $n < glider.rle; done
{"fate": "unsettled", "generation": 2, "period": 0, "dx": 0, "dy": 0, "population": 5}
{"fate": "population-cycle", "generation": 0, "period": 1, "dx": 0, "dy": 0, "population": 5}
{"fate": "spaceship", "generation": 0, "period": 4, "dx": 1, "dy": 1, "population": 5}

# A bad record gets a row.
$ printf '%s\n' '%% good' OO. '%% bad' O?. | life-run --summary --tsv
label	fate	generation	period	dx	dy	population	error
good	extinct	1	1	0	0	0	
life-run: <stdin>:4:2: '?' is not a cell; write '.' and 'O', or name other symbols with --dead and --alive
bad							<stdin>:4:2: '?' is not a cell; write '.' and 'O', or name other symbols with --dead and --alive
[2]

# Statistics. Births and deaths are those of the last step, whatever --every says.
$ life-run --stats glider.rle
generation	population	births	deaths	x	y	width	height
0	5	0	0	0	0	3	3
1	5	2	2	0	1	3	3
2	5	2	2	0	1	3	3
3	5	2	2	1	1	3	3
4	5	2	2	1	1	3	3
$ life-run --stats -n 4 --every 3 --topology box blinker.txt
generation	population	births	deaths	x	y	width	height
0	3	0	0	0	1	3	1
3	3	2	2	1	0	1	3
4	3	2	2	0	1	3	1
$ echo 'o!' | life-run --stats -n 1 --json
{"generation": 0, "population": 1, "births": 0, "deaths": 0, "x": 0, "y": 0, "width": 1, "height": 1}
{"generation": 1, "population": 0, "births": 0, "deaths": 1, "x": 0, "y": 0, "width": 0, "height": 0}
$ life-run --stats -n 0 --tsv blinker.txt glider.rle
label	generation	population	births	deaths	x	y	width	height	error
blinker.txt	0	3	0	0	0	1	3	1	
glider.rle	0	5	0	0	0	0	3	3	

$ life-run --stats --summary glider.rle
life-run: --stats and --summary cannot be used together
Try 'life-run --help'.
[2]
$ life-run --json glider.rle
life-run: --json and --tsv need --summary or --stats
Try 'life-run --help'.
[2]

# Gosper's gun has period 30, and is unsettled unless growth is asked for.
$ for option in '' --growth; do life-run --summary $option samples/life/gosper-gun.rle | grep -e fate -e period; done
life-run: the pattern is still growing; --growth tells if it is a gun, a puffer or a rake
fate unsettled
period 0
fate linear-growth
period 30
$ life-run --growth samples/life/gosper-gun.rle
life-run: --growth goes with --summary
Try 'life-run --help'.
[2]

# Each generation can have a file, named by its number.
$ life-run -n 20 --every 10 --split 'glider-%02d.rle' glider.rle; grep Gen glider-*
glider-10.rle:#CXRLE Pos=2,3 Gen=10
glider-20.rle:#CXRLE Pos=5,5 Gen=20

# LifeWiki gives the pulsar a heat of 42.7 and a volatility of 0.73.
$ life-gen --pattern pulsar --topology plane | life-run --summary --details | tail -n 4
heat 42.67
rotor 64
stator 24
volatility 0.73
$ life-gen --pattern blinker --pattern block@0,0 | life-run --summary --details --json
{"fate": "oscillator", "generation": 0, "period": 2, "dx": 0, "dy": 0, "population": 7, "heat": 4.00, "rotor": 4, "stator": 5, "volatility": 0.44}
