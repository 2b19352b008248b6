# The ash of the R-pentomino, as LifeWiki gives it.
$ life-census samples/life/r-pentomino.rle
8 xs4_33 block
6 xq4_153 glider
4 xp2_7 blinker
4 xs6_696 beehive
1 xs5_253 boat
1 xs6_356 ship
1 xs7_2596 loaf

# apgluxe's census of 10,000 soups. It stops soup 1198 at generation 4148, with 614 cells, before a
# last collision. With that soup counted as apgluxe has it, the two censuses are equal.
$ python3 tests/vectors/life-census-soups.py 10000 > soups.rle; grep -A 2 -x '%% 1198' soups.rle > 1198.rle
$ life-run --stats -n 6000 --every 1000 1198.rle | cut -f 1,2 | tail -n 3
4000	614
5000	832
6000	722
$ life-census -j 2 --tsv soups.rle | awk -F '\t' 'NR > 1 { print $3, $2 }' > ours
$ life-census 1198.rle | awk '{ print $2, -$1 }' >> ours
$ printf '%s %s\n' xp2_7 38 xq4_153 12 xs4_252 1 xs4_33 41 xs5_253 2 xs6_356 2 xs6_696 24 xs7_2596 14 xs8_69ic 1 >> ours
$ awk '{ n[$1] += $2 } END { for (code in n) print code "\t" n[code] }' ours | sort > sum
$ tail -n +2 tests/vectors/life-census.tsv | sort | cmp - sum && wc -l < sum
44

# Any number of threads gives the same rows, in the same order.
$ head -n 3300 soups.rle > some.rle; life-census --each -j 1 some.rle > one; life-census --each -j 2 some.rle | cmp - one
$ head -n 1200 soups.rle | life-census --examples 3 -j 3 | grep -w 'block\|barge'
2558 xs4_33 block	0	1	2
4 xs6_25a4 barge	44	66	352

# Two blocks; a block that a table needs; two blinkers; two gliders in company.
$ printf '%s\n' 'xs8_rr' 'xs10_32qr' 'xp2_7x7' 'xq4_153w153' | life-census --each
xs8_rr	2 xs4_33 block
xs10_32qr	1 xs10_32qr block on table
xp2_7x7	2 xp2_7 blinker
xq4_153w153	2 xq4_153 glider

# Still lifes that come apart in three or in four, but not in two.
$ printf '%s\n' xs32_bd0mk2sgz1785d0mq xs34_4aar0rq1e8gzx64260bd | life-census --each
xs32_bd0mk2sgz1785d0mq	2 xs6_bd snake
xs32_bd0mk2sgz1785d0mq	2 xs8_32qk hook with tail
xs32_bd0mk2sgz1785d0mq	1 xs4_33 block
xs34_4aar0rq1e8gzx64260bd	1 xs15_321e8gzxbd
xs34_4aar0rq1e8gzx64260bd	1 xs4_33 block
xs34_4aar0rq1e8gzx64260bd	1 xs6_bd snake
xs34_4aar0rq1e8gzx64260bd	1 xs9_4aar hat

# Spaceships that need each other stay together: the Schick engine.
$ echo xq12_fh1i0i1hfzw8sms8zxfjf | life-census
1 xq12_fh1i0i1hfzw8sms8zxfjf

# A glider that is far from a block, but will hit it, has not settled.
$ printf '#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n5000 5000\n5001 5000\n5000 5001\n5001 5001\n' > far.lif
$ life-census -n 10000 far.lif; life-census --each far.lif; life-step -n 1e5 --population far.lif
1 unsettled
1 xq4_153 glider
1 xs4_33 block
0 xs0_0 nothing
0

# What grows is counted once, with what stands apart from it.
$ life-step -n 0 --to life106 samples/life/gosper-gun.rle > gun.lif; printf '%s\n' '-90 0' '-91 0' '-92 0' >> gun.lif; life-census -n 3000 gun.lif
1 growing
1 xp2_7 blinker
$ echo '2o$2o!' | life-census -n 10 --rule B1/S012345678
1 growing

# On a torus a glider must come round unharmed. Between two pentadecathlons it is part of one object.
$ life-gen --pattern glider --pattern block@2,2 --size 20x20 | life-census --each
0 xs0_0 nothing
$ life-gen --pattern glider --pattern block@12,2 --size 30x30 | life-census
1 xq4_153 glider
1 xs4_33 block
$ life-gen --pattern glider --size 1000x999 | life-census -n 2000
1 xq4_153 glider
$ echo xp60_vtvz757zac4zzzy0vtvzy0757 | life-census --size 60x60 --topology torus
1 xp60_vtvz757zac4zzzy0vtvzy0757

# Objects that only a wall, or a way round the torus, keeps as they are.
$ printf '%s\n' .OOOO... .O..O... ........ ........ .....OO. .....OO. | life-census --topology box
1 edge_s6
1 xs4_33 block
$ printf '%s\n' ...... OOOOOO ...... OOOOOO | life-census
1 edge_s12

# Other rules, as apgluxe counts them: one that minds where the neighbours are, and one with B0.
$ echo '3o$bo!' | life-census --rule B3/S2-i34q
1 xq5_27
$ head -n 30 soups.rle | life-census --rule B01245/S0125
2 xp16_172
2 xp4_525
1 xp16_37
1 xp4_272
$ life-census --rule B2/S34H samples/life/acorn.rle
life-census: samples/life/acorn.rle: apgcodes need an isotropic rule: one that stays the same when it is turned or mirrored
[2]
$ life-census --rule B026/S1 samples/life/glider.txt
life-census: samples/life/glider.txt: under a B0 rule, apgcodes need the unbounded plane
[2]

# Reports. A bad record or file keeps its place, and the rest are still counted.
$ printf '%%%% a b\n3o!\n%%%% bad\n3o$2?!\n%%%% c\no!\n%%%% d\n3o5$2o$2o!\n' > mixed.rle
$ life-census --each --tsv -j 2 mixed.rle absent.rle samples/life/glider.txt 2> /dev/null
label	count	apgcode	name	error
a b	1	xp2_7	blinker	
bad				mixed.rle:4:5: unexpected character; two-state RLE is made of counts, b, o and $, and ends with !
c	0	xs0_0	nothing	
d	1	xp2_7	blinker	
d	1	xs4_33	block	
absent.rle				absent.rle: No such file or directory
samples/life/glider.txt	1	xq4_153	glider	
[2]
$ life-census --json --examples 2 mixed.rle 2> /dev/null
{"label": "bad", "error": "mixed.rle:4:5: unexpected character; two-state RLE is made of counts, b, o and $, and ends with !"}
{"count": 2, "apgcode": "xp2_7", "name": "blinker", "examples": ["a b", "d"]}
{"count": 1, "apgcode": "xs4_33", "name": "block", "examples": ["d"]}
[2]
$ life-census --each --examples 2 mixed.rle
life-census: --each and --examples cannot be used together
Try 'life-census --help'.
[2]
$ echo '16777217o!' | life-census
life-census: <stdin>: a census takes at most 2^24 live cells
[2]
$ printf '#Life 1.06\n0 0\n1000000000 0\n' | life-census
life-census: <stdin>: a census takes at most 2^29 cells in width and in height
[2]
