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

subject='what does not compile'
gives 'crash unknown' game.c <<<'int main(void) { return missing; }'
has "$out" 'detail does not compile: game.c:1.*missing'
subject='what does not compile, and further on lacks a header too'
gives 'crash unknown' game.cpp <<<$'#include <iostream>\nint main() { if (1) else 2; }\nstd::vector<int> v;'
subject='what needs a newer compiler'
gives 'not-found unknown' game.cpp <<<$'#include <string>\nint main() { return std::not_yet_standard(); }'
subject='what needs a file that a library lacks here'
gives 'not-found unknown' game.py <<<$'import importlib.metadata\nimportlib.metadata.version("absent")\ninput("Guess: ")'
subject='what needs arguments'
gives 'not-found unknown' game.py <<<'import argparse
parser = argparse.ArgumentParser()
parser.add_argument("mode")
parser.parse_args()'
echo 'int main(int argc, char *argv[]) { return *argv[argc]; }' >needy.c
for command in mm-check mario-check; do
    run $command --submission needy.c
    has "$out" 'verdict not-found.*signal 11'
    has "$err" 'needs arguments'
done
subject='a Java program that starts in a file named as tests are'
if command -v javac >/dev/null; then
    mkdir tester && sed 's/void main(/void play(/' tests/submissions/mastermind/Partie.java >tester/Partie.java
    echo 'class Tester { public static void main(String[] a) { new Partie(); int b = a[0].length(); } }' >tester/Tester.java
    run mm-check --submission tester
    has "$out" 'entry Tester.java.*detail .*ArrayIndexOutOfBounds'
    lacks "$out" 'connection'
    subject='a main() in a comment'
    echo 'class MasterMind { /* black white secret guess, mastermind: void main(String[] a) */ }' >tester/MasterMind.java
    run mm-check --submission tester
    has "$out" 'entry Tester.java'
    subject='a Swing window'
    gives 'not-found unknown' Game.java <<'END'
class Game { public static void main(String[] a) { java.awt.EventQueue.invokeLater(javax.swing.JFrame::new); } }
END
    has "$err" 'needs a display'
fi
subject='a part in another folder, and a draft that does not compile'
mkdir -p parts/lib
echo 'int play(void); int main(void) { return play(); } /* mastermind */' >parts/main.c
sed 's/ main(/ play(/' tests/submissions/mastermind/dialogue.c >parts/lib/play.c
run mm-check --submission parts
has "$out" 'verdict pass'
mv parts/lib/play.c parts && echo 'int play(void) { unfinished' >parts/lib/play.c
run mm-check --submission parts
has "$out" 'verdict pass'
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
