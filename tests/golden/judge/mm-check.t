# A right program passes, however it words its answer.
$ mm-check -- mm-score
verdict pass
mistake none
cases 48
failed 0
$ mm-check --stdin -- sh -c 'mm-score | sed "s/\(.\) \(.\)/noirs : \1, blancs : \2/"'
verdict pass
mistake none
cases 2000
failed 0
$ mm-check --stdin -- sh -c 'mm-score | tr " " "\n"'
verdict pass
mistake none
cases 2000
failed 0
$ mm-check --stdin --alphabet 0123456789 --no-repeat -- mm-score --alphabet 0123456789
verdict pass
mistake none
cases 2000
failed 0
$ mm-check --stdin --pegs 32 --colors 36 --cases 100 -- mm-score --colors 36
verdict pass
mistake none
cases 100
failed 0
$ mm-check --stdin --all --json -- mm-score
{"label": "mm-score", "verdict": "pass", "mistake": "none", "cases": 1679616, "failed": 0}

# The advice follows the language, and the report does not.
$ mm-check --seed 1 --stdin --lang fr -- sh -c 'mm-score | sed "s/\(.\) \(.\)/\2 \1/"'
verdict wrong
mistake swapped-output
cases 2000
failed 1361
input RRRR RRRR
expected 4 0
got 0 4
differences black -4 white +4
mm-check: La bonne réponse, pas à pas :
    secret RRRR, proposition RRRR : même couleur, même place : noirs = 4
    secret ----, proposition ---- : même couleur dans le reste : blancs = 0
mm-check: Les deux nombres sont justes, mais inversés. Affichez d'abord les
  noirs (bonne couleur, bonne place), puis les blancs (bonne couleur, mauvaise
  place).
[1]

# Counts that are not started afresh for each line.
$ mm-check --seed 1 --stdin -- sh -c 'mm-score | awk "{ print \$1, total += \$2 }"'
verdict wrong
mistake unknown
cases 2000
failed 1998
input RRRR RRRR
expected 4 0
got 4 54
differences white +54
mm-check: The right answer, step by step:
    secret RRRR, guess RRRR: same colour in the same place: 4 black
    secret ----, guess ----: same colour among the rest: 0 white
mm-check: A pair on its own does not fail in the same way. The program must
  answer every line, and start its counts afresh for each.
[1]

# Answers that are not two numbers.
$ mm-check --seed 1 -- echo 1 2 3
verdict unreadable
mistake unknown
cases 48
failed 48
detail line 1 of the output
input RRRR RRRR
expected 4 0
mm-check: The answer could not be read:
    <output>:1: too many numbers in '1 2 3 RRRR RRRR'
mm-check: For each secret and guess it must be two whole numbers, the blacks
  and then the whites, as in `2 0`.
[1]
$ mm-check --seed 1 --stdin -- sh -c 'mm-score | sed 1q'
verdict unreadable
mistake unknown
cases 2000
failed 2000
detail line 1 of the output
mm-check: The answer could not be read:
    <output>:1: the output ends after 2 numbers, instead of 4000
mm-check: For each secret and guess it must be two whole numbers, the blacks
  and then the whites, as in `2 0`.
mm-check: A pair on its own does not fail in the same way. The program must
  answer every line, and start its counts afresh for each.
[1]
$ mm-check --seed 1 --tap -- sh -c 'read -r line'
TAP version 13
not ok 1 - sh -c read -r line
# verdict crash
# mistake unknown
# cases 48
# failed 48
# detail exit status 1
# input RRRR RRRR
# expected 4 0
mm-check: The program stopped with exit status 1 instead of 0.
mm-check: The secret and the guess come as two arguments (sys.argv in Python).
  If the program reads them as a line, use --stdin.
1..1
[1]

# Trouble.
$ mm-check
mm-check: name the program to check after --, as in: mm-check -- python3 score.py
Try 'mm-check --help'.
[2]
$ mm-check --json -- no-such-program
mm-check: cannot start 'no-such-program': No such file or directory
{"label": "no-such-program", "error": "cannot start 'no-such-program': No such file or directory"}
[2]
$ mm-check --all --pegs 6 -- mm-score
mm-check: all pairs are tried only up to the limit of 8192 codes; use --cases
[2]
$ mm-check --all --cases 5 -- mm-score
mm-check: --all and --cases cannot be used together
Try 'mm-check --help'.
[2]
$ mm-check --timeout 0 -- mm-score
mm-check: --timeout: '0' is not a number from 0.001 to 86400
Try 'mm-check --help'.
[2]
