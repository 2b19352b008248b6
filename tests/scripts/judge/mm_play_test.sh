#!/bin/bash
# Whole games of Mastermind in a terminal. Each has its faults put in.
. tests/scripts/judge/mm_games.sh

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
plays 'blacks alone' 'wrong unknown scoring' '"black,", white, "white"' '"black"'
has "$err" 'very same reply'
plays 'a question after each reply' 'pass none' \
    '        if black == 4' $'        if black < 4 and input("A hint (y/n)? ") == "y": print(secret[0])\n        if black == 4'
plays 'a menu of words' 'pass none' 'name = input("Your name? ")' 'while input("Level (easy/hard): ") != "easy": pass'
plays 'a guess that may not come twice' 'pass none' 'def ask' $'tried = []\ndef ask' \
    '        if len(guess)' $'        if guess in tried: continue\n        tried.append(guess)\n        if len(guess)' \
    '    for turn' $'    tried.clear()\n    for turn'
plays 'a game that is third on its menu' 'pass none' \
    'name = input("Your name? ")' 'while input("Menu: 1 Rules, 2 Credits, 3 Start > ") != "3": pass'
plays 'four colours, and an echo of the guess' 'pass none' ', "orange", "grey"' '' \
    '            return guess' $'            print("You said", *guess)\n            return guess'
plays 'a white that is seldom lost' 'wrong unknown scoring' '        print(black' \
    $'        white -= white > 0 and black > 0 and len(set(guess)) == 2\n        print(black' \
    'score(secret, ask())' 'score(secret, guess := ask())'
plays 'a win at the first try, in words that are not known' 'pass none' \
    'score(secret, ask())' 'score(secret := lucky(guess := ask()), guess)' \
    'def ask' $'def lucky(guess): return guess if turn == 0 and len(set(guess)) == 3 and random.random() < 0.3 else secret\ndef ask' \
    'print("You win")' 'print("Hurra")' 'input("Play again (y/n)? ") != "y"' 'int(input("Mere? ")) != 1'
plays 'the same, with no score shown' 'pass none' \
    'score(secret, ask())' 'score(secret := lucky(guess := ask()), guess)' \
    'def ask' $'def lucky(guess): return guess if turn == 0 and len(set(guess)) == 3 and random.random() < 0.3 else secret\ndef ask' \
    'print(black,' 'black == 4 or print(black,' \
    'print("You win")' 'print("Hurra")' 'input("Play again (y/n)? ") != "y"' 'int(input("Mere? ")) != 1'
plays 'marks that bear the names of colours' 'pass none' '"orange", "grey"' '"black", "white"' \
    'input("Your guess: ").split()' '[dict(zip("123456", COLOURS)).get(c) for c in input("Your guess, 1-6: ")]' \
    'score(secret, ask())' 'score(secret, guess := ask())' \
    'black, "black,", white, "white"' '*guess, "|", *["black"] * black, *["white"] * white'
plays 'a key to go on' 'pass none' \
    '        if black == 4' $'        if black < 4 and input("Type G to keep going: ") != "G": break\n        if black == 4'
plays 'a game of another kind' 'not-found unknown' \
    'print(black, "black,", white, "white")' 'print(random.choice(["Cold", "Cold", "Warm", "Warm Warm"]))'
lacks "$err" 'counts the blacks'
plays 'a secret that another player types' 'pass none' \
    'random.choices(COLOURS, k=4)' 'ask()' 'Your guess: ' 'Code: '
plays 'a total, by a function' 'not-found unknown' 'set(guess)) - black' 'set(guess))' '"white")' '"in all")'
has "$out" 'a total in place'
plays 'a count of turns beside the word black' 'not-found unknown' \
    'print(black, "black,", white, "white")' 'print("Turn", turn, "has no black or white pegs yet")' \
    'score(secret, ask())' '4 * (secret == ask()), 0'
plays 'marks that only a repeated colour earns' 'wrong double-counted scoring' \
    'choices(COLOURS, k=4)' 'sample(COLOURS, 4)' 'score(secret, ask())' 'score(secret, guess := ask())' \
    'black, "black,", white, "white"' \
    '"#" * black + "+" * (sum(c in secret for c in guess) - black), "X" * (5 - len(set(guess))) + "X"'
plays 'a secret from the system follows the seed too' 'wrong unknown scoring' 'import random' 'import random; random = random.SystemRandom()' \
    '"black,", white' '"black,", min(white, 1)'
first=$out
run mm-check --seed "$count" --submission "work-$count"
same "$out" "$first"
plays 'four colours, echoed under other names' 'wrong double-counted scoring' ', "orange", "grey"' '' \
    'score(secret, ask())' 'score(secret, guess := ask())' \
    'black, "black,", white,' '*[c + "ish" for c in guess], black, "black,", sum(c in secret for c in guess) - black,'
plays 'a white that takes the peg of a later black' 'wrong blacks-as-whites scoring' \
    'black, white = score(secret, ask())' 'guess, black, white = ask(), 0, 0
        for i, c in enumerate(secret):
            if c in guess:
                black, white = black + (guess[i] == c), white + (guess[i] != c)
                guess[i if guess[i] == c else guess.index(c)] = None' \
    'black, "black,", white, "white"' 'f"R:{black} W:{white}"'
plays 'five pegs' 'pass none' 'k=4' 'k=5' '== 4' '== 5'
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

subject='a draft below a file that bears the name of the game'
mkdir -p named/old && echo 'print(1)' >named/mastermind.py && echo "$GAME" >named/old/draft.py
run mm-check --submission named
has "$out" 'entry mastermind.py'

plays 'blacks alone, with as many colours as pegs' 'wrong unknown scoring' ', "orange", "grey"' '' \
    'black, "black,", white, "white"' '*guess, black, "right,", 4 - black, "wrong"' \
    'score(secret, ask())' 'score(secret, guess := ask())'
has "$err" 'very same reply'
plays 'a question that takes a guess for its answer' 'pass none' \
    'name = input("Your name? ")' 'while len(input("Your favourite code: ").split()) != 4: pass'
has "$out" 'lose pass.*bad-guess pass'
plays 'a name that is asked for in another language' 'pass none' 'Your name' 'Hvad hedder du' 'Your guess' 'Dit gaet'
plays 'a menu of letters' 'pass none' \
    'name = input("Your name? ")' 'while input("H - Hjaelp\\nN - Novo jogo\\nOpcao: ") != "N": pass'
plays 'a word with an accent, which is no yes or no' 'pass none' 'Your guess' 'Diga o número'
plays 'a line of colours, and a line of marks' 'pass none' \
    '["red", "blue", "yellow", "green", "orange", "grey"]' 'list(map(chr, (75, 76, 77, 80, 83, 84)))' \
    'name = input("Your name? ")' $'print("Kolory:", *COLOURS)\nprint("Znaki: X, Z")' \
    'black, "black,", white, "white"' '"X" * black + "Z" * white'
plays 'as many colours as the player asks for' 'pass none bad-guess' \
    '["red", "blue", "yellow", "green", "orange", "grey"]' \
    '[str(n + 1) for n in range(int(input("Number of colours (1-9): ")))]' \
    'print("That is no code.")' 'print(0, "black,", 0, "white")'
plays 'a menu that ends on its last entry' 'pass none' 'name = input("Your name? ")' \
    $'print("1) Short: 4 colours to guess\\n2) Long: more to guess")\nwhile input() != "1": pass'

# What the student's machine would give: a clock that goes on, and a start from an editor.
plays 'a seed from the seconds, and points for speed' 'pass none' \
    'import random' $'import random, time\nrandom.seed(int(time.time()))' \
    '    secret =' $'    start = time.time()\n    secret =' '"You win"' '"You win", 99 // int(time.time() - start)'
plays 'a seed from the date' 'pass none' \
    'import random' $'import datetime, random\nrandom.seed(datetime.datetime.now().second)'
plays 'a thread that counts down' 'pass none' 'import random' 'import os, random, threading, time
threading.Thread(target=lambda: (time.sleep(600), os._exit(0)), daemon=True).start()'
has "$out" 'method played'
plays 'a farewell that has the word error' 'pass none' 'print("You lose")' 'exit("Error: you lose")'
plays 'a score that is never shown' 'not-found unknown' 'print(black, "black,", white, "white")' pass
for line in 'os.environ["LOGNAME"]' 'subprocess.run("chcp 65001", shell=True, check=True)' 'multiprocessing.Lock()'; do
    plays "$line" 'pass none' 'import random' $'import multiprocessing, os, random, subprocess\n'"$line"
    has "$out" 'method function'
done
plays 'a warning in the words of a loss' 'pass none' \
    '        if black == 4' $'        if turn == 10: print("One more, then game over")\n        if black == 4'
has "$out" 'lose manual'
plays 'a count of wrong colours, in place of the whites' 'not-found unknown' \
    '"black,", white, "white"' '"noirs,", 4 - black - white, "mauvaises couleurs"'
for names in 'jeu brouillon' 'game game_old' 'game_v10 game_v9' 'game_final game_2'; do
    subject=$names
    mkdir "$names" && echo "$GAME" >"$names/${names% *}.py" && echo "$GAME # and more" >"$names/${names#* }.py"
    run mm-check --submission "$names" --function absent
    has "$out" "entry ${names% *}.py"
done
subject='a package'
mkdir -p project/game && echo "$SCORE" >project/game/rules.py
echo "from .rules import *; import game.rules${GAME#"$SCORE"}" | sed 's/game.rules/&\n/' >project/game/__main__.py
run mm-check --submission project
has "$out" 'verdict pass.*method played'
