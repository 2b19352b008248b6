#!/bin/bash
# Whole games of Mastermind, in a terminal and in a window. Each has its faults put in.
. tests/scripts/judge/students.sh

# usage: gives 'VERDICT MISTAKE CRITERIA THAT FAIL' FILE [OPTION...] < SOURCE
gives() {
    mkdir -p "work-$((++count))"
    cat >"work-$count/$2"
    run mm-check --seed "$count" --submission "work-$count" "${@:3}"
    same "$(awk '$1 == "verdict" || $1 == "mistake" || $3 == "fail" { print $2 }' <<<"$out" | xargs)" "$1"
}
count=0

SCORE='import random
def score(secret, guess):
    black = sum(a == b for a, b in zip(secret, guess))
    return black, sum(min(secret.count(c), guess.count(c)) for c in set(guess)) - black
'
GAME=$SCORE'COLOURS = ["red", "blue", "yellow", "green", "orange", "grey"]
def ask():
    while True:
        guess = input("Your guess: ").split()
        if len(guess) == 4 and all(colour in COLOURS for colour in guess):
            return guess
        print("That is no code.")
name = input("Your name? ")
while True:
    secret = random.choices(COLOURS, k=4)
    for turn in range(12):
        black, white = score(secret, ask())
        print(black, "black,", white, "white")
        if black == 4:
            print("You win")
            break
    else:
        print("You lose")
    if input("Play again (y/n)? ") != "y":
        break'
plays() { subject=$1 && gives "$2" game.py < <(edited "$GAME" "${@:3}"); }

plays 'a whole game' 'pass none'
has "$out" $'method played\n'
lacks "$out" 'untested|manual'
plays 'marks for a reply' 'pass none' 'black, "black,", white, "white"' '"X" * black + "O" * white'
plays 'a peg at a time' 'pass none' 'input("Your guess: ").split()' '[input(f"Colour {i + 1}: ") for i in range(4)]'
plays 'ten tries' 'pass none lose' 'range(12)' 'range(10)'
plays 'no end at a win' 'pass none win' 'black == 4' 'black == 5' 'if input(' 'if True or input('
plays 'one secret' 'pass none new-secret' '    secret =' $'    random.seed(1)\n    secret ='
plays 'no repeats' 'pass none repeats' 'choices(COLOURS, k=4)' 'sample(COLOURS, 4)'
plays 'any guess' 'pass none bad-guess' ' and all(colour in COLOURS for colour in guess)' ''
plays 'a right function that is not used' 'wrong double-counted scoring' \
    '        print(black' $'        white = sum(a != b and b in secret for a, b in zip(secret, guess))\n        print(black' \
    'score(secret, ask())' 'score(secret, guess := ask())'
has "$out" $'input [a-z ]+\nexpected . .\ngot . .'
has "$err" 'secret( [a-z-]+){4}, guess( [a-z-]+){4}: same colour among'
plays 'whites that stop at one, under another name' 'wrong unknown scoring' \
    'black, "black,", white, "white"' '"Hits", black, "Near", min(white, 1)'
plays 'a pause before the reply' 'pass none' '        print(black' $'        input("Press Enter for a clue")\n        print(black'
plays 'a question that wants no for an answer' 'pass none' \
    'name = input("Your name? ")' 'if input("Shall I be the one to search (y/n)? ") == "y": exit()'
plays 'colours that are named one by one' 'pass none' '["red", "blue", "yellow", "green", "orange", "grey"]' \
    '[]; a = "Q"; b = "W"; c = "E"; d = "T"; e = "U"; f = "P"; COLOURS += a, b, c, d, e, f'
plays 'an end in words that are not known' 'pass none' 'range(12)' 'range(9)' 'print("You win")' 'print("Hurra")' \
    'print("You lose")' 'print("Tabt")' 'if input("Play again (y/n)? ") != "y":' 'while input("Farvel") or True:' \
    $'True:\n        break' $'True:\n        pass'
has "$out" 'lose manual'
plays 'counts that add up' 'wrong unknown scoring' '    for turn' $'    total = 0\n    for turn' \
    'print(black,' 'print(total := total + black,'
plays 'whites that add up' 'wrong unknown scoring' '    for turn' $'    total = 0\n    for turn' \
    '"black,", white,' '"black,", total := total + white,'
has "$out" 'the same guess gets two scores'
plays 'twelve colours' 'pass none' '["red", "blue", "yellow", "green", "orange", "grey"]' 'list("123456RGBYOP")'
plays 'an error in the loop' 'crash unknown' 'print(black,' 'print(blacks,'

subject='another language, by --run'
gives 'pass none win bad-guess' game.awk --run 'awk -W interactive -f game.awk 2>/dev/null || awk -f game.awk' <<'END'
BEGIN { srand(ENVIRON["LUDIX_SEED"] + 0); for (i = 1; i <= 4; i++) secret[i] = int(1 + 6 * rand()) }
{
    black = both = 0; split("", left)
    for (i = 1; i <= 4; i++) { black += secret[i] == substr($0, i, 1); left[secret[i]]++ }
    for (i = 1; i <= 4; i++) both += left[substr($0, i, 1)]-- > 0
    print black, both - black; fflush()
    if (NR == 12) exit
}
END

subject='what does not compile'
gives 'crash unknown' game.c <<<'int main(void) { return missing; }'
has "$out" 'detail does not compile: game.c:1.*missing'
subject='what needs a newer compiler'
gives 'not-found unknown' game.cpp <<<$'#include <string>\nint main() { return std::not_yet_standard(); }'
subject='what needs arguments'
gives 'not-found unknown' game.py <<<'import argparse
parser = argparse.ArgumentParser()
parser.add_argument("mode")
parser.parse_args()'
subject='a Java program that starts in a file named as tests are'
if command -v javac >/dev/null; then
    mkdir tester && sed 's/void main(/void play(/' tests/submissions/mastermind/Partie.java >tester/Partie.java
    echo 'class Tester { public static void main(String[] a) { new Partie(); int b = a[0].length(); } }' >tester/Tester.java
    run mm-check --submission tester
    has "$out" 'entry Tester.java.*detail .*ArrayIndexOutOfBounds'
    lacks "$out" 'connection'
fi
subject='a web page'
gives 'not-found unknown' game.html <<<'<p>Mastermind'
has "$out" 'detail a web page'
subject='a missing compiler'
mkdir java && cp tests/submissions/mastermind/Partie.java java
run env PATH=/nowhere "$(command -v mm-check)" --submission java
has "$out" 'verdict not-found.*package default-jdk-headless'

subject=JavaScript
if command -v node >/dev/null; then
    gives 'wrong blacks-as-whites scoring win lose bad-guess' game.js <<'END'
const secret = [0, 0, 0, 0].map(() => "abcdef"[Math.floor(6 * Math.random())]);
console.log("Guess 4 letters, a bis f");
require("readline").createInterface({ input: process.stdin }).on("line", guess => {
    const count = (code, letter) => [...code].filter(other => other == letter).length;
    const both = [..."abcdef"].reduce((n, c) => n + Math.min(count(secret, c), count(guess, c)), 0);
    console.log(`Black: ${secret.filter((c, i) => c == guess[i]).length}, white: ${both}`);
});
END
else
    skip 'Node.js is missing'
fi

for PYTHON in "${TK_PYTHON:-/usr/bin/python3}" "$PYTHON" ''; do "$PYTHON" -c 'import tkinter' 2>/dev/null && break; done
export PYTHON
[[ $PYTHON && $(command -v Xvfb) ]] || { skip 'tkinter or Xvfb is missing' && exit; }

WINDOW=$SCORE'import tkinter as tk
from tkinter import messagebox
COLOURS = ["red", "blue", "yellow", "green", "orange", "grey"]
secret, guess, turn = random.choices(COLOURS, k=4), [], 0
def pick(colour):
    board.create_oval(30 * len(guess), 30 * turn, 30 * len(guess) + 25, 30 * turn + 25, fill=colour)
    guess.append(colour)
def check():
    global turn
    black, white = score(secret, guess)
    for i, mark in enumerate(["black"] * black + ["white"] * white):
        board.create_oval(130 + 12 * i, 30 * turn, 140 + 12 * i, 30 * turn + 10, fill=mark)
    guess.clear()
    turn += 1
    if black == 4 or turn == 12:
        messagebox.showinfo("Mastermind", "You win" if black == 4 else "You lose")
        root.destroy()
root = tk.Tk()
board = tk.Canvas(root, height=400)
board.pack()
for colour in COLOURS:
    tk.Button(root, bg=colour, command=lambda colour=colour: pick(colour)).pack(side="left")
tk.Button(root, text="Check", command=check).pack()
root.mainloop()'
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
subject='a window gets its screen, and no other socket'
gives 'crash unknown' game.py < <(edited "$WINDOW" 'root.mainloop()' 'import socket
socket.socket(socket.AF_UNIX).connect("own.socket")')
has "$out" 'PermissionError.*refused: a connection'
