#!/bin/bash
# Whole games of Mastermind in a window: Pygame's, tkinter's and turtle's.
. tests/scripts/judge/mm_games.sh

# usage: has_module NAME   PYTHON becomes an interpreter that has it.
has_module() {
    for PYTHON in "$PYTHON" /usr/bin/python3; do
        "$PYTHON" -c "import $1" &>/dev/null && export PYTHON && return
    done
}

PYGAME=$SCORE'import pygame
COLOURS = ["red", "blue", "yellow", "green", "orange", "purple"]
secret, guess, turns = random.choices(COLOURS, k=4), [], []
pygame.init()
screen = pygame.display.set_mode((400, 600))
while True:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            raise SystemExit
        over = len(turns) == 12 or turns and turns[-1][0] == secret
        if event.type == pygame.MOUSEBUTTONDOWN and event.pos[1] > 550 and event.pos[0] < 300 and not over:
            guess.append(COLOURS[event.pos[0] // 50])
            if len(guess) == 4:
                turns.append((guess, *score(secret, guess)))
                guess = []
    screen.fill("grey")
    for i, colour in enumerate(COLOURS):
        pygame.draw.circle(screen, colour, (25 + 50 * i, 575), 20)
    for y, (code, black, white) in enumerate(turns + [(guess, 0, 0)]):
        for x, colour in enumerate(code):
            pygame.draw.circle(screen, colour, (25 + 40 * x, 20 + 40 * y), 15)
        for x, mark in enumerate(["black"] * black + ["white"] * white):
            pygame.draw.circle(screen, mark, (220 + 15 * x, 20 + 40 * y), 5)
    pygame.display.flip()
    pygame.time.wait(20)'
if has_module pygame; then
    subject=Pygame
    gives 'pass none' game.py <<<"$PYGAME"
    has "$out" 'method window'
    gives 'pass none' game.py < <(edited "$PYGAME" '        pygame.draw.circle(screen, colour, (25 + 50 * i, 575), 20)' \
        '        for d, c in (1, (i, i, i)), (0, colour): pygame.draw.circle(screen, c, (25 + 50 * i + d, 575 + d), 20)')
    has "$out" 'method window'
    gives 'wrong blacks-as-whites scoring' game.py < <(edited "$PYGAME" '* white' '* (black + white)')
    gives 'crash unknown' game.py < <(edited "$PYGAME" 'screen.fill("grey")' 'screen.fill()')
else
    skip 'Pygame is missing'
fi

if ! has_module tkinter || ! command -v Xvfb >/dev/null; then
    skip 'tkinter or Xvfb is missing' && exit
fi

subject='a window with a palette'
gives 'pass none' game.py <<<"$WINDOW"
has "$out" $'method window\n.*win pass.*lose pass'
subject='a window that scrolls'
gives 'pass none' game.py < <(edited "$WINDOW" '    guess.clear()' $'    guess.clear()\n    board.move("all", 0, -30)' \
    '30 * turn, 30 * len(guess) + 25, 30 * turn + 25' '370, 30 * len(guess) + 25, 395' \
    '30 * turn, 140 + 12 * i, 30 * turn + 10' '370, 140 + 12 * i, 380')
subject='a window with numbers in cells, from the bottom up, that says nothing at the end'
gives 'pass none' game.py < <(edited "$WINDOW" 'def pick(colour):' $'def pick(colour):\n    if turn >= 9: return' \
    '    global turn' $'    global turn\n    if turn >= 9: return' \
    'enumerate(["black"] * black + ["white"] * white)' 'enumerate([black, white])' \
    'board.create_oval(130 + 12 * i, 30 * turn, 140 + 12 * i, 30 * turn + 10, fill=mark)' \
    'board.itemconfigure(cells[8 - turn][i], text=mark)' 'black == 4 or turn == 12' 'black == 4' \
    'board.pack()' $'board.pack()\ncells = [[board.create_text(150 + 20 * i, 30 * y + 9) for i in (0, 1)] for y in range(9)]')
has "$out" $'method window\n.*lose manual'
subject='a window that draws too many whites'
gives 'wrong blacks-as-whites scoring' game.py < <(edited "$WINDOW" '* white' '* (black + white)')
subject='a window whose blacks are white, and its whites black'
gives 'wrong swapped-output scoring' game.py < <(edited "$WINDOW" 'black, white = score' 'white, black = score' \
    'black == 4' 'white == 4')
subject='a right function, in a handler that fails'
gives 'not-found unknown' game.py < <(edited "$WINDOW" 'in enumerate' 'in enumerat')
subject='what fails only on a stand-in, or on this system'
for line in 'root.attributes("-alpha") + 1' 'root.tk.call("ttk::setTheme", "vista")'; do
    gives 'pass none' game.py < <(edited "$WINDOW" 'board.pack()' "board.pack(); $line")
done
subject='what fails everywhere'
gives 'crash unknown' game.py < <(edited "$WINDOW" 'board.pack()' 'board.grid()')
subject='a button with no words'
gives 'pass none' game.py < <(edited "$WINDOW" 'text="Check"' 'bitmap="question"')
subject='a window that never shows its whites'
gives 'wrong unknown scoring' game.py < <(edited "$WINDOW" ' + ["white"] * white' '')
subject='a window for two, where one sets the secret'
gives 'pass none' game.py < <(edited "$WINDOW" 'random.choices(COLOURS, k=4)' '[]' \
    '    global turn' $'    global turn\n    if not secret: return secret.extend(guess), guess.clear(), board.delete("all")')
subject='a window played with the arrows'
gives 'pass none' game.py < <(edited "${WINDOW%for colour in*}" 'def pick' $'at, shade = 0, -1\ndef key(event):
    global at, shade
    if event.keysym == "Up": shade = (shade + 1) % 6
    if event.keysym == "Right" and shade >= 0: pick(COLOURS[shade]); shade = -1
    if event.keysym == "Return" and len(guess) == 4: check()
def pick' 'board.pack()' $'board.pack()\nfor name in "Up", "Right", "Return": root.bind(f"<{name}>", key)\nroot.mainloop()')

subject=turtle
TURTLE=$SCORE'import turtle
COLOURS = ["red", "blue", "yellow", "green", "orange", "grey"]
secret, guess, turn = random.choices(COLOURS, k=4), [], 0
def disc(x, y, radius, colour):
    turtle.penup(); turtle.goto(x, y - radius); turtle.fillcolor(colour); turtle.pendown()
    turtle.begin_fill(); turtle.circle(radius); turtle.end_fill()
def click(x, y):
    global turn
    index = round((x + 150) / 50)
    if abs(y + 220) > 20 or index not in range(6) or turn == 12: return
    disc(-150 + 35 * len(guess), 220 - 35 * turn, 14, COLOURS[index])
    guess.append(COLOURS[index])
    if len(guess) == 4:
        black, white = score(secret, guess)
        for i, mark in enumerate(["black"] * black + ["white"] * white):
            disc(20 + 15 * i, 220 - 35 * turn, 5, mark)
        guess.clear()
        turn = 12 if black == 4 else turn + 1
turtle.speed(0)
turtle.hideturtle()
for i, colour in enumerate(COLOURS):
    disc(-150 + 50 * i, -220, 20, colour)
turtle.onscreenclick(click)
turtle.done()'
gives 'pass none' game.py <<<"$TURTLE"
has "$out" 'method window'

subject='a window gets its screen, and no other socket'
gives 'crash unknown' game.py < <(edited "$WINDOW" 'root.mainloop()' 'import socket
socket.socket(socket.AF_UNIX).connect("own.socket")')
has "$out" 'PermissionError.*refused: a connection'
