# shellcheck shell=bash disable=SC2034
# What the tests of whole games of Mastermind share.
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
