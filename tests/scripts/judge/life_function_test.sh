#!/bin/bash
# Without Pygame or a window, the step is found by trying the functions, however it holds a board.
. tests/lib.sh
. tests/scripts/judge/python.sh

# usage: gives PATTERN [OPTION...] <PROGRAM
gives() {
    cat >main.py
    subject=$1
    run life-check --seed 1 --submission main.py "${@:2}"
    has "${out//$'\n'/ }" "$1"
}

gives 'pass .* code at main.py:28 with grille .* click untested' <tests/submissions/life/plain.py
has "$err" 'Pygame is not installed.*python3-pygame'
gives 'crash .* main.py:39: NameError' <tests/submissions/life/first-frame-crash.py
gives 'wrong .* the first generation is right' <tests/submissions/life/age-breaks-count.py
gives 'not-found .* not installed: numpy' <tests/submissions/life/with-numpy.py
gives 'not-found' --function step <tests/submissions/life/plain.py
has "$err" "No function is named 'step'"

gives 'pass .* function tick\(live\)' <<'END'
from collections import Counter
W, H = 30, 20
def tick(live):
    c = Counter(((x+a) % W, (y+b) % H) for x, y in live for a in (-1,0,1) for b in (-1,0,1) if a or b)
    return {p for p, n in c.items() if n == 3 or n == 2 and p in live}
END
gives 'wrong mistake no-wrap .* rules pass criterion wrap fail' <<'END'
from collections import Counter
def tick(live):
    c = Counter((x+a, y+b) for x, y in live for a in (-1,0,1) for b in (-1,0,1) if a or b)
    return {p for p, n in c.items() if n == 3 or n == 2 and p in live}
END
gives 'pass .* function suivant\(g, h, w\)' <<'END'
def suivant(g, h, w):
    def n(y, x): return sum(g[(y+a) % h][(x+b) % w] == "#" for a in (-1,0,1) for b in (-1,0,1) if a or b)
    return [["#" if n(y,x) == 3 or n(y,x) == 2 and g[y][x] == "#" else "." for x in range(w)] for y in range(h)]
END

# The two grids are one list from the second generation on.
gives 'wrong mistake in-place .* function App.pas\(\) with g' <<'END'
from tkinter import *
class App(Tk):
    def __init__(self):
        super().__init__()
        self.g=[[0]*20 for _ in range(15)]; self.n=[[0]*20 for _ in range(15)]
        self.c=Canvas(self); self.c.pack(side=LEFT)
    def pas(self):
        for y in range(15):
            for x in range(20):
                k=sum(self.g[(y+a)%15][(x+b)%20] for a in (-1,0,1) for b in (-1,0,1) if a or b)
                self.n[y][x]=int(k==3 or k==2 and self.g[y][x])
        self.g=self.n
        self.after(100,self.pas)
App().mainloop()
END
sed 's/self.g=self.n/self.g, self.n = self.n, self.g/' main.py >mended.py
gives 'verdict pass' <mended.py
sed 's/self\.\([gn]\)\b/self.__\1/g' mended.py >private.py
gives 'pass .* with _App__g' <private.py

# While it is paused, the loop only empties its second grid.
gives 'pass .* code at main.py:3' <<'END'
import time
now, running = [[0] * 20 for _ in range(20)], False
while True:
    time.sleep(0.1)
    later = [[0] * 20 for _ in range(20)]
    if not running:
        continue
    for y in range(20):
        for x in range(20):
            k = sum(now[(y+a) % 20][(x+b) % 20] for a in (-1,0,1) for b in (-1,0,1) if a or b)
            later[y][x] = int(k == 3 or k == 2 and now[y][x])
    now = later
END

# These all make a grid from a grid, and none is a step.
gives 'not-found' <<'END'
g=[[0]*10 for _ in range(10)]
def copie(g): return [r[:] for r in g]
def vider(g): return [[0 for c in r] for r in g]
def voisins(g): return [[sum(g[(y+a-1)%10][(x+b-1)%10] for a in range(3) for b in range(3))-g[y][x] for x in range(10)] for y in range(10)]
def decale(g): return g[3:]+g[:3]
def planeur(g):
    g[3][3]=g[3][4]=g[3][5]=1
END
has "$err" 'tried:.*copie'

# usage: looped STATEMENTS   A program whose step is in its main loop, behind a key of its own.
looped() {
    printf '%s\n' 'import pygame' 'def main(W, H):' '    g = [[0] * W for _ in range(H)]' \
        '    new = [[0] * W for _ in range(H)]; on = False; wraps = False' '    while True:' \
        '        for e in pygame.event.get(): on = e.type == pygame.K_RETURN' \
        '        if pygame.mouse.get_pressed()[0]: g[0][0] = 1' '        if not on: continue' \
        '        for y in range(H):' '            for x in range(W):' \
        '                near = [(y+a, x+b) for a in (-1,0,1) for b in (-1,0,1) if a or b]' \
        '                if wraps: n = sum(g[j % H][i % W] for j, i in near)' \
        '                else: n = sum(g[j][i] for j, i in near if 0 <= j < H and 0 <= i < W)' \
        '                new[y][x] = int(n == 3 or n == 2 and g[y][x])' "        $1" \
        '        pygame.display.flip()' 'if input("Play? ") == "y": main(WIDTH, HEIGHT)' |
        sed '1a WIDTH, HEIGHT = W, H = 20, 15'
}
gives 'wrong mistake no-wrap .* code at main.py:[0-9]+ with g ' < <(looped 'g, new = new, g')
gives 'pass .* code at' < <(looped 'g, new = new, g' | sed 's/wraps = False/wraps = True/')
gives 'wrong mistake in-place' < <(looped 'g = new' | sed 's/wraps = False/wraps = True/')

# usage: held GRID READ WRITE   A program that holds its cells in another way.
held() {
    printf '%s\n' 'W, H = 16, 12' "g = $1" "def get(y, x): return $2" 'def step():' \
        '    near = [(a, b) for a in (-1,0,1) for b in (-1,0,1) if a or b]' \
        '    count = {(y, x): sum(get((y+a) % H, (x+b) % W) for a, b in near)' \
        '             for y in range(H) for x in range(W)}' \
        '    for (y, x), n in count.items():' '        v = int(n == 3 or n == 2 and get(y, x))' \
        "        $3"
}
gives 'verdict pass' < <(held '{(10*x, 10*y): 0 for x in range(W) for y in range(H)}' \
    'g[10*x, 10*y]' 'g[10*x, 10*y] = v')
gives 'verdict pass' < <(held '[0] * (W * H)' 'g[y*W + x]' 'g[y*W + x] = v')
gives 'verdict pass' < <(held '["." * W] * H' 'g[y][x] == "#"' \
    'g[y] = g[y][:x] + ("#" if v else ".") + g[y][x+1:]')
gives 'verdict pass' < <(held '[[{"on": 0} for x in range(W)] for y in range(H)]' \
    'g[y][x]["on"]' 'g[y][x]["on"] = v')

# A function that is tried first changes the rule, and must leave no trace.
gives 'pass .* function step' <<'END'
import tkinter
rule = {"born": 3}
g = [[0] * 12 for _ in range(12)]
def options(g, rule):
    if tkinter.askinteger("Neighbours") != 3: rule["born"] = tkinter.askinteger("Neighbours")
    tkinter.Label(tkinter.Frame().master).pack(side=tkinter.LEFT, fill=tkinter.X).destroy()
def step(g):
    def n(y, x): return sum(g[(y+a) % 12][(x+b) % 12] for a in (-1,0,1) for b in (-1,0,1) if a or b)
    return [[int(n(y,x) == rule["born"] or g[y][x] and n(y,x) in (2, 3)) for x in range(12)] for y in range(12)]
tkinter.Button(command=options).after(10, step)
END

# A program may write where the driver answers, and offer large boards for ever.
gives 'not-found' <<'END'
import os, signal
signal.signal(signal.SIGVTALRM, signal.SIG_IGN)
for request in open(3, closefd=False):
    os.write(3, b"call - 1000 1000 0 0 step\n" if request == "next\n" else b"none\n")
END

# A step that waits for the clock, or for every third frame, is not stuck.
for gate in 'time.time() - last < 0.5' 'frames % 3 != 1'; do
    gives 'verdict pass' < <(looped 'g, new = new, g; last = time.time()' | sed "
        s/wraps = False/wraps = True; last = frames = 0/; s/^import pygame/&, time/
        s/^ *if not on: continue/        frames += 1\\n        if $gate: continue/")
done

# It works in place and counts one neighbour for another, which no model of a mistake explains.
gives 'wrong mistake unknown' <<'END'
g = [[0] * 30 for _ in range(30)]
near = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 0)]
def step():
    for y in range(30):
        for x in range(30):
            n = sum(g[(y+a) % 30][(x+b) % 30] for a, b in near)
            g[y][x] = int(n == 3 or n == 2 and g[y][x])
END

# With both of these mistakes, the births hardly follow the rules at all.
gives 'wrong mistake unknown .* function step' <<'END'
g = [[0] * 30 for _ in range(30)]
def step():
    for y in range(30):
        for x in range(30):
            n = sum(g[(y+a) % 30][(x+b) % 30] for a in (-1,0,1) for b in (-1,0,1) if a and b)
            g[y][x] = int(n == 3 or n == 2 and g[y][x])
END

# It has no grid to copy, but takes the size from the one that it is given. Column 0 is never seen.
gives 'wrong mistake unknown .* function step' <<'END'
def step(g):
    def n(y, x): return sum(g[j][i] for j in range(max(y-1, 0), min(y+2, len(g)))
                            for i in range(max(x-1, 1), min(x+2, len(g[0]))) if (j, i) != (y, x))
    return [[int(n(y,x) == 3 or n(y,x) == 2 and c) for x, c in enumerate(r)] for y, r in enumerate(g)]
END

# The grid comes from a file that is absent, and is both a parameter and a global.
gives 'verdict pass' <<'END'
g = []
for line in open("start.txt"): g.append([int(c) for c in line.strip()])
def n(y, x): return sum(g[(y+a) % len(g)][(x+b) % len(g[0])] for a in (-1,0,1) for b in (-1,0,1) if a or b)
def step(g):
    return [[int(n(y,x) == 3 or n(y,x) == 2 and c) for x, c in enumerate(r)] for y, r in enumerate(g)]
END

# A grid of buttons is no board.
gives 'verdict pass' < <(held '[[0] * W for _ in range(H)]' 'g[y][x]' \
    'g[y][x] = v; buttons[y][x].config(text=v)' |
    sed '1a from tkinter import Button\nbuttons = [[Button() for x in range(W)] for y in range(H)]')

# The cells are in the buttons, out of reach. What is left fits a mistake on one board, by chance.
gives 'not-found' <<'END'
from tkinter import Button
buttons = [[Button() for x in range(20)] for y in range(20)]
new = [[0] * 20 for _ in range(20)]
def step():
    for y in range(20):
        for x in range(20):
            n = sum(buttons[j][i]["bg"] != "white" for j in range(max(y-1, 0), min(y+2, 20))
                    for i in range(max(x-1, 0), min(x+2, 20)) if (j, i) != (y, x))
            new[y][x] = int(n == 3 or n == 2 and buttons[y][x]["bg"] != "white")
END

# A dead cell that stays dead relies on its next state being as the last generation left it.
gives 'verdict pass' <<'END'
import random, time
class Cell:
    def __init__(self): self.now = self.then = random.random() < 0.4
g = [[Cell() for x in range(20)] for y in range(20)]
def step():
    for y in range(20):
        for x in range(20):
            n = sum(g[(y+a) % 20][(x+b) % 20].now for a in (-1,0,1) for b in (-1,0,1) if a or b)
            if n == 3: g[y][x].then = True
            elif g[y][x].now and n != 2: g[y][x].then = False
    for row in g:
        for cell in row: cell.now = cell.then
while True:
    step()
    time.sleep(1)
END

# usage: in_a_class LINE...   A right step in a class, after the lines that open the class.
in_a_class() {
    printf '%s\n' 'import copy, tkinter' 'class App:' "$@" '    def step(self):' \
        '        if not self.playing: return' '        self.copy = copy.deepcopy(self.g)' \
        '        for y in range(15):' '            for x in range(15):' \
        '                n = sum(self.copy[(y+a) % 15][(x+b) % 15] for a in (-1,0,1) for b in (-1,0,1) if a or b)' \
        '                self.g[y][x] = int(n == 3 or n == 2 and self.g[y][x])' \
        'app = App(); tkinter.Button(command=app.step); tkinter.Button(command=app.create)'
}
# The board is made at the press of a button, and an attribute bears the name of a module.
gives 'pass .* function App.step' < <(in_a_class '    playing = False' \
    '    def create(self): self.g = [[0] * 15 for _ in range(15)]')

# A live cell must have a colour that the program could have given it.
gives 'verdict pass' <<'END'
import random, time
class Cell:
    def __init__(self):
        self.on = random.random() < 0.4
        self.colour = random.choice("RG") if self.on else ""
g = [[Cell() for x in range(20)] for y in range(20)]
while True:
    near = [[[c.colour for a in (-1,0,1) for b in (-1,0,1) for c in [g[(y+a) % 20][(x+b) % 20]]
              if c.on and (a or b)] for x in range(20)] for y in range(20)]
    for row, colours in zip(g, near):
        for cell, seen in zip(row, colours):
            cell.on = len(seen) == 3 or len(seen) == 2 and cell.on
            cell.colour = "RG"["RG".index(max(seen) or "?")] if cell.on else ""
    time.sleep(1)
END

# The last row and column stand still, and each generation is put up in a window.
gives 'verdict wrong .* wrap fail' <<'END'
import matplotlib.pyplot as plt
g = [[0] * 30 for _ in range(30)]
while True:
    old = [row[:] for row in g]
    for y in range(29):
        for x in range(29):
            n = sum(old[y+a][x+b] for a in (-1,0,1) for b in (-1,0,1) if a or b)
            g[y][x] = int(n == 3 or n == 2 and old[y][x])
    plt.show()
END

# What an imported file does when it is started by itself is no part of the program.
mkdir both
held '[[0] * W for _ in range(H)]' 'g[y][x]' 'g[y][x] = v' >both/rules.py
printf '%s\n' 'if __name__ == "__main__":' '    step()' >>both/rules.py
printf '%s\n' 'import rules' 'while input("Next generation? ") != "q": print(rules.g)' >both/main.py
run life-check --submission both
has "$out" 'verdict not-found'
has "$err" 'never calls them:.*step'

# The only board is the colour of the shapes on a canvas.
gives 'verdict pass' <<'END'
import tkinter
canvas = tkinter.Canvas()
cells = [[canvas.create_rectangle(x, y, x + 1, y + 1, fill="white") for x in range(20)] for y in range(20)]
def step():
    g = [[canvas.itemcget(cell, "fill") == "black" for cell in row] for row in cells]
    for y in range(20):
        for x in range(20):
            n = sum(g[(y+a) % 20][(x+b) % 20] for a in (-1,0,1) for b in (-1,0,1) if a or b)
            canvas.itemconfig(cells[y][x], fill="black" if n == 3 or n == 2 and g[y][x] else "white")
tkinter.Button(command=step).mainloop()
END
sed 's/n == 2 and/n == 4 and/' main.py >other.py
gives 'wrong mistake wrong-rule' <other.py

# Only the caller tells what the second argument is, and a file's name would come from a dialog.
gives 'pass .* function step\(g, extent\)' <<'END'
from tkinter import *
from tkinter.filedialog import askopenfilename
SIDE = 20
def load(): return open(askopenfilename()).read()
def step(g, extent):
    near = [[sum(g[(y+a) % extent][(x+b) % extent] for a in (-1,0,1) for b in (-1,0,1))
             for x in range(extent)] for y in range(extent)]
    return [[int(n == 3 or n == 4 and v) for v, n in zip(*rows)] for rows in zip(g, near)]
def run(g): after(100, run, step(g, SIDE))
Button(command=load); Button(command=lambda: run([[0] * SIDE] * SIDE)); mainloop()
END

# Every generation is kept, and the window has other cells of the same name.
gives 'pass .* function Game.step\(\) with cells' <<'END'
import curses
class Game:
    def __init__(self): self.cells = [[[0] * 20 for _ in range(20)]]
    def step(self):
        g = self.cells[-1]
        near = [[sum(g[(y+a) % 20][(x+b) % 20] for a in (-1,0,1) for b in (-1,0,1))
                 for x in range(20)] for y in range(20)]
        self.cells.append([[int(n == 3 or n == 4 and v) for v, n in zip(*rows)] for rows in zip(g, near)])
class Screen:
    def __init__(self): self.cells = {}
def main(window):
    game, screen = Game(), Screen()
    window.on_key(game.step)
    while window.getch() != "q": pass
curses.wrapper(main)
END

mkdir -p package/parts && touch package/parts/__init__.py
echo 'from parts import rules' >package/main.py
run life-check --submission package
has "$out" 'verdict not-found.*cannot import name'

# usage: ruled EXPRESSION; the next state of the cell at y and x, where EXPRESSION reads a cell
ruled() {
    echo "def fate(g, y, x, side):"
    echo "    def at(y, x): return $1"
    echo "    n = sum(at((y+a) % side, (x+b) % side) for a in (-1,0,1) for b in (-1,0,1))"
    echo "    return int(n == 3 or n == 4 and at(y, x))"
}

# The size comes from an entry, and an old name of tkinter is tried first.
cat <(ruled 'g[y][x]') - >entry.py <<'END'
try: from Tkinter import *
except ImportError: from tkinter import *
size = Entry()
def start():
    global g
    g = [[0] * int(size.get()) for _ in range(int(size.get()))]
def step():
    global g
    g = [[fate(g, y, x, int(size.get())) for x in range(len(g))] for y in range(len(g))]
Button(command=start); Button(command=step); mainloop()
END
gives 'pass .* function step\(\) with g' <entry.py
# A mistake would rest on a number that the driver made up.
sed 's/n == 4 and/n == 5 and/' entry.py >other.py
gives 'verdict not-found' <other.py

# Each generation is a new object, which numbers its cells.
cat <(ruled 'g.cells[y * 9 + x]') - >other.py <<'END'
import tkinter
class Board:
    def __init__(self): self.cells = dict.fromkeys(range(81), 0)
class Game:
    def __init__(self): self.board = Board()
    def step(self):
        new = Board()
        for i in new.cells: new.cells[i] = fate(self.board, i // 9, i % 9, 9)
        self.board = new
tkinter.Button(command=Game().step).mainloop()
END
gives 'pass .* function Game.step\(\) with cells' <other.py

# The cells have no state until a button gives them one.
cat <(ruled 'g[y][x]') - >other.py <<'END'
import tkinter
g = [[None] * 7 for _ in range(7)]
def step(): g[:] = [[fate(g, y, x, 7) for x in range(7)] for y in range(7)]
def fill(event): g[:] = [[0] * 7 for _ in range(7)]
tkinter.Button(command=step).bind("<1>", fill)
END
gives 'pass .* function step\(\) with g' <other.py

# The command line gives the size, which a method needs to make the board.
cat <(ruled 'g[y][x] == "o"') - >sized.py <<'END'
import argparse
class Game:
    def make(self, size): self.size, self.g = size, [["--"] * size for _ in range(size)]
    def step(self):
        self.g = [[["--", "o"][fate(self.g, y, x, self.size)] for x in range(self.size)]
                  for y in range(self.size)]
parser = argparse.ArgumentParser()
parser.add_argument("size", type=int)
game = Game()
game.make(parser.parse_args().size)
while True: game.step(); input()
END
gives 'pass .* code at main.py:[0-9]+ with g' <sized.py
sed 's/parse_args()/parse_args(["7"])/; s/n == 4 and/n == 5 and/' sized.py >other.py
gives 'verdict wrong .* size 7x7' <other.py
{ sed '/^parser/,$d' sized.py && cat; } >other.py <<'END'
def main(words):
    if words: game = Game(); game.make(int(words[0])); game.step()
main(__import__("sys").argv[1:])
END
gives 'pass .* Game.step\(\) with g' <other.py

# A right draft has the name of the module that the program imports.
mkdir -p drafted/old
cat <(ruled 'g[y][x]') - >drafted/old/rules.py <<'END'
def step(g): return [[fate(g, y, x, 9) for x in range(9)] for y in range(9)]
END
sed 's/n == 4 and/n == 5 and/' drafted/old/rules.py >drafted/rules.py
printf '%s\n' 'import rules, tkinter' 'g = [[0] * 9 for _ in range(9)]' \
    'tkinter.Button(command=lambda: print(rules.step(g)))' >drafted/main.py
run life-check --submission drafted
has "$out" 'verdict wrong'

# A table of starting boards looks like a grid, but cannot be written as one.
if python3 -c 'import numpy' 2>/dev/null; then
    cat <(ruled 'g[y][x]') - >other.py <<'END'
import numpy
def step(g): return [[fate(g, y, x, 9) for x in range(9)] for y in range(9)]
starts = {name: numpy.zeros((9, 9)) for name in "abcde"}
board = starts[input()]
print(step(board))
END
    PYTHON=python3 gives 'verdict pass' <other.py
else
    skip 'NumPy is missing'
fi

# Of two programs, the one that is named after the game is the entry, although it is the shorter.
mkdir two && cp drafted/old/rules.py two/life.py
{ cat drafted/rules.py && echo '# An epidemic, where each cell passes its illness on.'; } >two/flu.py
run life-check --submission two
has "$out" 'verdict pass.*entry life.py'

# The loop begins with a copy of the board, which is therefore a generation behind.
cat <(ruled 'g[y, x]') - >other.py <<'END'
import time
later = {(y, x): 0 for y in range(9) for x in range(9)}
while True:
    cells, total = dict(later), 0
    for y, x in cells:
        later[y, x] = fate(cells, y, x, 9)
        total += later[y, x]
    time.sleep(1)
END
gives 'verdict pass' <other.py

# A main function that ends, and whose object has its size from a text.
cat <(ruled 'g[y][x]') - >other.py <<'END'
class Board:
    def __init__(self): self.side, self.rows = 0, []
    def read(self, text): self.rows = [list(map(int, row)) for row in text.split()]; self.side = len(self.rows)
    def step(self): self.rows = [[fate(self.rows, y, x, self.side) for x in range(self.side)] for y in range(self.side)]
def main():
    board = Board()
    board.read("0011100 " * 7)
    board.step()
main()
END
gives 'pass .* Board.step' <other.py

# A live cell holds its shape on the canvas.
cat <(ruled 'g[y][x] != -1' | sed 's/n == 4 and/n == 5 and/') - >other.py <<'END'
import tkinter
canvas, g = tkinter.Canvas(), [[-1] * 20 for _ in range(20)]
def step():
    global g
    g = [[canvas.create_oval(x, y) if fate(g, y, x, 20) else -1 for x in range(20)] for y in range(20)]
tkinter.Button(command=step)
END
gives 'wrong mistake wrong-rule' <other.py

# A button makes the cells, all in one list, and another starts the count.
cat <(ruled 'g[y * 9 + x].state') - >other.py <<'END'
import tkinter
class Cell:
    def __init__(self): self.state = 0
def make():
    global g
    g = [Cell() for _ in range(81)]
def start(event):
    global turns
    turns = 0
def step():
    global turns
    turns += 1
    for cell, state in zip(g, [fate(g, i // 9, i % 9, 9) for i in range(81)]): cell.state = state
tkinter.Button(command=make).bind("<3>", start), tkinter.Button(command=step)
END
gives 'verdict pass' <other.py

# Each cell is a widget that sets its own colour.
cat <(ruled 'g[y][x].state') - >other.py <<'END'
import tkinter
class Cell(tkinter.Label):
    def show(self, state):
        self.state, self["bg"] = state, ["white", "black"][state]
        return self
g = [[Cell().show(0) for _ in range(7)] for _ in range(7)]
def step():
    for y, x, state in [(y, x, fate(g, y, x, 7)) for y in range(7) for x in range(7)]: g[y][x].show(state)
tkinter.Button(command=step)
END
gives 'verdict pass' <other.py

# A console program has a real terminal and a clock, and may leave at once.
cat <(ruled 'g[y][x]') - >other.py <<'END'
import os, sys, time
assert sys.stdout.isatty() and os.get_terminal_size().columns and time.time().hex()
def step(g): return [[int(fate(g, y, x, 9)) for x in range(9)] for y in range(9)]
g = [[(x * y) % 3 % 2 for x in range(9)] for y in range(9)]
for turn in range(2):
    print(g := step(g))
os._exit(0)
END
gives 'verdict pass' <other.py

# A right function does not count if the loop steps the first board for ever.
cat <(ruled 'g[y][x]') - >other.py <<'END'
import time
def step(g): return [[int(fate(g, y, x, 9)) for x in range(9)] for y in range(9)]
g = [[(x * y) % 3 % 2 for x in range(9)] for y in range(9)]
while True:
    new = step(g)
    print(new)
    time.sleep(1)
END
gives 'verdict not-found' <other.py
gives 'verdict pass' < <(cat other.py - <<<'    g = new')

# What the caller makes of the function's board is what counts.
cat <(ruled 'g[y][x]') - >called.py <<'END'
import tkinter
def step(g): return [[int(fate(g, y, x, 9)) for x in range(9)] for y in range(9)]
g, canvas = [[0] * 9 for y in range(9)], tkinter.Canvas()
def on_click():
    global g
    g = step(g)
    canvas.delete("all")
tkinter.Button(command=on_click).mainloop()
END
gives 'verdict pass' <called.py
gives 'verdict wrong.* function on_click' < <(sed 's/g = step(g)/g[:8] = step(g)[:8]/' called.py)
gives 'verdict wrong.* function step2' < <(sed 's/g = step(g)/g = step(g) if FAST else step2(g)/
    s/^import tkinter/&; FAST = False/; /^def step(/{p; s/step/step2/; s/x, 9)/x, 8)/}' called.py)
for fault in 's/g = step(g)/new = step(g)/' 's/g = step(g)/g = step(step(g))/' '/global g/d' 's/canvas.delete/canevas.delete/'; do
    gives 'verdict not-found' < <(sed "$fault" called.py)
done
gives 'verdict pass' < <(sed 's/g = step(g)/g = step(g) if any(map(any, step(g))) else [random.choices((0, 1), k=9) for y in g]/
    s/import tkinter/&, random/' called.py)

# A start that needs arguments or another system is no crash. A slip in the same place is one.
for start in 'import sys\nwords = sys.argv[1:]\nsize = words[0]' 'import os\nif os.name == "nt": font = 1\nprint(font)'; do
    gives 'verdict pass' < <(printf '%b\n' "$start" | cat - called.py)
done
gives 'verdict crash' < <(printf 'import os\nprint(font if os.name == "nt" else fonts)\n' | cat - called.py)
