# The format comes from --to, else from the name, else from what there is to draw.
$ printf '.O.\n.O.\n.O.\n' >blinker.txt
$ life-render blinker.txt -o a.GIF && head -c 6 a.GIF && echo
GIF89a
$ life-render blinker.txt -o a.svg.gz && gzip -dc a.svg.gz | head -c 4 && echo
<svg
$ life-render blinker.txt --to gif -o a.png && head -c 6 a.png && echo
GIF89a
$ life-render blinker.txt | head -c 4 | tail -c 3 && echo
PNG
$ life-render blinker.txt blinker.txt | head -c 6 && echo
GIF89a
$ life-render blinker.txt -o a.jpg
life-render: 'a.jpg' does not end in .png, .gif or .svg; rename it, or give --to
Try 'life-render --help'.
[2]
$ ls a.*
a.GIF
a.png
a.svg.gz

# A PNG holds one picture.
$ life-run -n 3 blinker.txt | life-render -o last.png
life-render: warning: a PNG shows only the last of these 4 boards; a GIF or SVG shows them all, and --still silences this
$ life-run -n 3 blinker.txt | life-render --still -o still.png && cmp last.png still.png

# A board that cannot be drawn is named, and the old picture stays.
$ echo old >kept.gif
$ printf '%%%%\nO.\n%%%%\nO..\n' | life-render -o kept.gif
life-render: <stdin>:4: this board is 3x1 but the first was 2x1; give --size
life-render: kept.gif was not written
[2]
$ printf '%%%%\nO.\n%%%%\nx = 1, y = 1\no!\n' | life-render -o kept.gif
life-render: <stdin>:5: a picture cannot mix finite boards and the plane; give --size
life-render: kept.gif was not written
[2]
$ printf '[#][x]\n' | mario-render -o kept.gif
mario-render: <stdin>:1:4: '[x]' is not a block; write [#], [ ], [^], [>], [<] or [?]
mario-render: kept.gif was not written
[2]
$ cat kept.gif
old

# Windows that make no sense.
$ life-render --window 0x5
life-render: --window: expected a rectangle such as 40x30, 40x30@-5,10 or -5,10,40x30, not '0x5'
Try 'life-render --help'.
[2]
$ life-render --window 5x5@3
life-render: --window: expected a rectangle such as 40x30, 40x30@-5,10 or -5,10,40x30, not '5x5@3'
Try 'life-render --help'.
[2]
$ life-render --window 5x5@4611686018427387904,0
life-render: --window: the rectangle passes the limit of 2^62 for coordinates
Try 'life-render --help'.
[2]

# Limits.
$ echo 'o900bo!' | life-render --from rle --cell 20 -o wide.png
life-render: <stdin>:1: 902x1 cells of 20 pixels pass the limit of 16384 pixels a side or 33554432 in all; without --cell they are scaled down
life-render: wide.png was not written
[2]
$ yes '[#]' | head -n 20000 | tr -d '\n' | mario-render -o wide.png
mario-render: <stdin>:1: with this level the picture would be 20001x4 pixels, past the limit of 16384 a side or 33554432 in all
mario-render: wide.png was not written
[2]
$ echo 'x = 1, y = 1' | sed '$a o!' | TMPDIR=missing life-render -o plane.png
life-render: missing: cannot use a temporary file: No such file or directory; set TMPDIR, or give --window
[2]
$ life-render --lang fr blinker.txt -o a.bmp
life-render: « a.bmp » ne se termine pas par .png, .gif ou .svg ; changez ce nom, ou indiquez --to
Essayez « life-render --help ».
[2]
$ life-gen --count 999 --size 2x2 | life-render --tile 1 --cell 20 -o tall.png
life-render: <stdin>:822: with this board the picture would pass the limit of 16384 pixels a side or 33554432 in all; draw fewer boards, or change --tile or --cell
[2]
$ life-render --tile 2 --loop
life-render: --loop and --tile cannot be used together
Try 'life-render --help'.
[2]
