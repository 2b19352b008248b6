#!/bin/bash
# The function that scores is found by trying it, and is called wrong only if it is the score.
. tests/lib.sh
. tests/scripts/judge/python.sh

# usage: gives PATTERN [OPTION...] <PROGRAM
gives() {
    cat >main.py
    subject=$1
    run mm-check --seed 1 --submission main.py "${@:2}"
    has "${out//$'\n'/ }" "$1"
}

CLASS=tests/submissions/mastermind
gives 'pass .* function evaluer\(essai, solution\)' --function evaluer <"$CLASS/dialogue.py"
gives 'pass .* function Jeu.corriger\(ligne\) with secret' <"$CLASS/window.py"
gives 'wrong mistake double-counted .* bien_places.* mal_places' <"$CLASS/two-functions.py"
gives 'wrong mistake unknown' <"$CLASS/early-return.py"
gives 'not-found' <"$CLASS/no-scoring.py"

# usage: right RESULT [LAST-LINE]   A program that knows the blacks n and the total t.
right() {
    printf '%s\n' 'def f(g, s):' '    n = sum(a == b for a, b in zip(s, g))' \
        '    t = sum(min(list(s).count(c), list(g).count(c)) for c in set(s))' "    $1" "${2:-}"
}

for result in 'return t - n, n' 'return f"{n} noirs et {t - n} blancs"' \
    'return [2] * n + [1] * (t - n)' 'return [n, t - n]' \
    'return ["noir"] * n + ["blanc"] * (t - n)' 'print("Score :", "X" * n + "o" * (t - n))'; do
    gives 'verdict pass' < <(right "$result")
done
gives 'wrong mistake blacks-as-whites' < <(right 'return n, t' 'print(f("RB", "BR"))')
gives 'not-found' < <(right 'return n, t' 'a, b = f("RB", "BR"); print(a, b - a)')
gives 'crash .* main.py:5: NameError' < <(right 'return n, t - n' 'secret = random.random()')
gives 'verdict pass' < <(right 'return n, t - n' $'while True:\n try: f(input(), "RBJV")\n except: pass')

# A right function that the program never calls does not save a wrong one, unless it is named.
OTHER='def score(s, g):
    return sum(a == b for a, b in zip(s, g)), sum(a != b and b in s for a, b in zip(s, g))
print(score("RBJV", "RRRR"))'
gives 'wrong mistake double-counted' < <(right 'return n, t - n' "$OTHER")
gives 'verdict pass' --function f < <(right 'return n, t - n' "$OTHER")

# Nor does one that it calls, if it also scores by other code.
gives 'not-found' < <(right 'return n, t - n' 'if input() == "solve": print(f("RB", "BR"))
elif input() == "play": print(sum(a == b for a, b in zip(input(), "RBJV")))')

gives 'pass .* noirs\(s, g\) then blancs' <<'END'
def noirs(s, g):
    n = 0
    for i in range(4):
        if s[i] == g[i]: n += 1; s[i] = "x"; g[i] = "y"
    return n
def blancs(s, g):
    n = 0
    for c in g:
        if c in s: s[s.index(c)] = "x"; n += 1
    return n
END
gives 'crash .* main.py:6: ValueError' <<'END'
def score(s, g):
    r = list(s); n = b = 0
    for i in range(4):
        if s[i] == g[i]: n += 1; r.remove(s[i])
    for i in range(4):
        if s[i] != g[i] and g[i] in s: r.remove(g[i]); b += 1
    return n, b
END
gives 'not-found .*absent_library' <<'END'
import absent_library as np
def score(s, g):
    n = np.sum(np.array(s) == np.array(g))
    return n, np.minimum(np.bincount(s), np.bincount(g)).sum() - n
END
gives 'not-found' <<'END'
def differences(a, b):
    same = sum(x == y for x, y in zip(a, b))
    return same, len(a) - same
def longueurs(a, b): return len(set(a)), len(set(b))
def gagne(a, b): return a == b
END

# The function may be in a file that is imported late.
mkdir team
printf '%s\n' 'if input("Mastermind?") == "yes":' '    import rules' '    rules.f(1, 2)' >team/main.py
right 'return n, t - n' >team/rules.py
run mm-check --submission team --function f
has "${out//$'\n'/ }" 'pass .* function f\(g, s\)'

# A function that is called blindly may not delete a file.
touch kept
gives not-found <<END
import os
def clean(a, b): os.remove("$PWD/kept")
END
holds test -e kept

# True is also the colour 1, so it is right only in colours that the program does not have.
gives 'not-found' <<'END'
from random import randint
def score(s, g):
    s, g = list(s), list(g); n = b = 0
    for i in range(4):
        if s[i] == g[i]: n += 1; s[i] = g[i] = True
    for c in g:
        if c != True and c in s: s[s.index(c)] = True; b += 1
    return n, b
print(score([randint(1, 6) for _ in range(4)], [2, 2, 3, 3]))
END

# What is drawn at random is no score, however seldom each draw comes up.
gives 'not-found' <<'END'
import random
def draw(secret, guess):
    return ["peg" + "s" * random.randrange(60)]
END

# A mistake counts only if the program's secrets can show it.
DOUBLE=${OTHER%print*}$'if input() == "yes": print(score(secret, "RBJV"))'
gives 'not-found' <<<$'secret = "RRRR"\n'"$DOUBLE"
gives 'wrong mistake double-counted' <<<$'import random\nsecret = random.choices("RBJVOG", k=4)\n'"$DOUBLE"
gives 'not-found' <<<$'import random\nsecret = random.sample("RBJVOG", 4)\n'"$DOUBLE"
