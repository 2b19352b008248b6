"""mm-check names each student's mistake, and shows a pair on which it is true."""

import unittest
import zlib

import support
from students import check

FRAME = """import sys
def score(secret, guess):
    n = len(secret)
    black = sum(s == g for s, g in zip(secret, guess))
    white = 0
    rest_s = [s for s, g in zip(secret, guess) if s != g]
    rest_g = [g for s, g in zip(secret, guess) if s != g]
%s
    return black, white
for line in [" ".join(sys.argv[1:])] if sys.argv[1:] else sys.stdin:
    print(score(*line.split()))
"""

RIGHT = """
    for g in rest_g:
        if g in rest_s:
            white += 1
            rest_s.remove(g)"""

PROGRAMS = {
    "none": [RIGHT],
    "double-counted": ["""
    for i in range(n):
        if guess[i] != secret[i] and guess[i] in secret: white += 1""", """
    for i in range(n):
        if guess[i] != secret[i] and secret[i] in guess: white += 1""", """
    white = len([g for g in rest_g if g in rest_s])""", """
    white = len([s for s in rest_s if s in rest_g])""", """
    white = len([g for g in guess if g in secret])""", """
    for i in range(n):
        for j in range(n):
            if i != j and guess[i] == secret[j]: white += 1""", """
    for i in range(n):
        for j in range(n):
            if i != j and guess[i] == secret[j]:
                white += 1
                break""", """
    for g in rest_g:
        white += rest_s.count(g)""", """
    for g in rest_g:
        white += secret.count(g)"""],
    "blacks-as-whites": ["""
    white = sum(min(secret.count(c), guess.count(c)) for c in set(secret))""", """
    rest_s = list(secret)""" + RIGHT, """
    black, left = 0, list(secret)
    for i in range(n):
        if guess[i] == left[i]:
            black += 1
            left[i] = None
        elif guess[i] in left:
            white += 1
            left[left.index(guess[i])] = None"""],
    "distinct-colours": ["""
    white = len(set(secret) & set(guess)) - black""", """
    white = max(0, len(set(secret) & set(guess)) - black)""", """
    white = len(set(rest_s) & set(rest_g))""", """
    seen = []
    for g in rest_g:
        if g in secret and g not in seen:
            white += 1
            seen.append(g)"""],
    "swapped-output": [RIGHT + """
    black, white = white, black"""],
    "unknown": ["""
    white = n - black""", RIGHT + """
    white = min(white, 3)""", RIGHT + """
    black -= secret[-1] == guess[-1] == 'G'""", """
    black, white = len([g for g in rest_g if g in rest_s]), black"""],
}

# The first double-counted program again, for a run a pair: awk starts several times sooner.
DOUBLE_COUNTED_AWK = """BEGIN {
    for (i = 1; i <= length(ARGV[1]); i++) {
        peg = substr(ARGV[2], i, 1)
        if (peg == substr(ARGV[1], i, 1)) black++
        else if (index(ARGV[1], peg)) white++
    }
    print black + 0, white + 0
}"""


class MmCheck(unittest.TestCase):
    def named(self, mistake, body, *options, twin=None):
        source = FRAME % body
        seed = zlib.crc32(source.encode())
        report = check("mm-check", twin or source, "--seed", seed, *options)
        self.assertEqual(report["mistake"], mistake, report)
        self.assertEqual(report["verdict"], "pass" if mistake == "none" else "wrong")
        if mistake != "none":
            pair, program = report["input"].split(), {}
            exec(source.partition("for line in")[0], program)
            self.assertEqual(report["got"], "%d %d" % program["score"](*pair))
            right = support.output("mm-score", "--colors", 36, *pair).strip()
            self.assertEqual(report["expected"], right)
            self.assertNotEqual(report["got"], right)
        return report

    def test_each_program_on_the_cases_that_arguments_get(self):
        for mistake, bodies in PROGRAMS.items():
            for body in bodies:
                with self.subTest(body=body):
                    self.named(mistake, body, "--stdin", "--cases", 48)

    def test_a_larger_game(self):
        for mistake, bodies in PROGRAMS.items():
            with self.subTest(mistake=mistake):
                self.named(mistake, bodies[0], "--stdin", "--pegs", 6, "--colors", 9)

    def test_arguments(self):
        self.named("double-counted", PROGRAMS["double-counted"][0], twin=DOUBLE_COUNTED_AWK)

    def test_all_pairs(self):
        report = self.named("distinct-colours", PROGRAMS["distinct-colours"][2], "--all",
                            "--pegs", 4, "--colors", 2)
        # With two colours, sets fall short only on a pair of reply 0 4, and there are six.
        self.assertEqual((report["cases"], report["failed"]), (16 * 16, 6))

    def test_the_pair_that_breaks_a_long_run_is_found(self):
        source = '$1 == "BJ" && $2 == "GO" { exit 3 } { print 0, 0 }'
        report = check("mm-check", source, "--all", "--pegs", 2)
        self.assertEqual((report["verdict"], report["input"]), ("crash", "BJ GO"))
