"""mario-run against the web Runner's vectors, and its odds against enumeration."""

import collections
import functools
import itertools
import json
import math
import random
import re
import sys
import unittest
from fractions import Fraction

import support

PERCENTS = {None: (20, 20, 20, 20, 20), 1: (70, 5, 10, 5, 10),
            2: (45, 15, 15, 15, 10), 3: (25, 30, 15, 25, 5)}
BLOCKS = "# ^><"


def finishes(rows):
    """The Runner's rules, on rows of one character a cell, top first."""
    def column(x):
        solid = [(len(rows) - y, row[x]) for y, row in enumerate(rows) if row[x] not in " _"]
        return solid[0] if solid else (0, " ")

    x, speed, reach = 0, 1, math.inf
    while x < len(rows[0]):
        height, top = column(x)
        if not 0 < height <= reach:
            return False
        speed = {">": 2, "<": 1}.get(top, speed)
        x, reach = x + speed, height + 1 + (top == "^")
    return True


def enumerate_odds(rows):
    """The chance of finishing under each table, by trying every draw."""
    template = "\n".join(rows).replace("?", "{}")
    wins = collections.Counter(
        tuple(sorted(draw)) for draw in itertools.product(range(5), repeat=template.count("{"))
        if finishes(template.format(*(BLOCKS[i] for i in draw)).split("\n")))
    return {difficulty: sum(count * math.prod(Fraction(table[i], 100) for i in draw)
                            for draw, count in wins.items())
            for difficulty, table in PERCENTS.items()}


def spell(rows):
    return "".join("".join("   " if c == "_" else f"[{c}]" for c in row).rstrip() + "\n"
                   for row in rows)


def odds_of(levels, difficulty=None):
    options = ["-d", difficulty] if difficulty else []
    done = support.run("mario-run", "--odds", "--json", *options,
                       stdin="".join("%%\n" + spell(rows) for rows in levels))
    return [json.loads(line, parse_float=Fraction) for line in done.stdout.splitlines()]


def small_level(rng):
    width, height = rng.randint(2, 7), rng.randint(1, 5)
    cells = [rng.choice("###^><" if y == height - 1 else "#^><     _")
             for y in range(height) for _ in range(width)]
    for _ in range(rng.randint(1, 4)):
        # Mostly in the first columns, so that they stack.
        cells[rng.randrange(height) * width + rng.randrange(min(width, rng.choice((2, 7))))] = "?"
    rows = ["".join(cells[y * width:(y + 1) * width]) for y in range(height)]
    return [row if row.strip("_") else " " * width for row in rows]


class Vectors(unittest.TestCase):
    def test_trace_summary_and_warnings(self):
        lines = (support.VECTORS / "mario-runner.jsonl").read_text().splitlines()
        self.assertEqual(len(lines), 120)
        cases = [json.loads(line) for line in lines]
        stream = "".join(f"%%\n{case['level']}\n" for case in cases)
        summaries = support.run("mario-run", "--summary", "--json", stdin=stream).stdout.splitlines()
        self.assertEqual(len(summaries), len(cases))
        for case, summary in zip(cases, summaries):
            level, trace, floating = (case.pop(key) for key in ("level", "trace", "floating"))
            with self.subTest(level=level):
                done = support.run("mario-run", stdin=level)
                self.assertEqual(done.stdout.splitlines(), trace)
                self.assertEqual(done.returncode, 0 if case["finished"] else 1)
                warned = [re.search(r"floating block in column (\d+)", line)[1]
                          for line in done.stderr.splitlines()]
                self.assertEqual(list(map(int, warned)), floating)
                self.assertEqual(json.loads(summary), case)


class Odds(unittest.TestCase):
    def assert_odds(self, report, expected):
        expected = Fraction(expected)
        self.assertEqual(report["odds"], f"{expected.numerator}/{expected.denominator}")
        self.assertTrue(0 <= expected - report["probability"] <= expected / 10**14, report)

    def test_equal_enumeration(self):
        rng = random.Random(1)
        levels = [small_level(rng) for _ in range(200)]
        expected = [enumerate_odds(rows) for rows in levels]
        self.assertGreater(sum(0 < odds[None] < 1 for odds in expected), 100)
        for difficulty in PERCENTS:
            reports = odds_of(levels, difficulty)
            self.assertEqual(len(reports), len(levels))
            for rows, report, odds in zip(levels, reports, expected):
                with self.subTest(rows=rows, difficulty=difficulty):
                    self.assert_odds(report, odds[difficulty])

    def test_a_full_level_equals_a_recursion(self):
        """40 by 8, all [?]: the answer has hundreds of digits."""
        chance = dict(zip(BLOCKS, (Fraction(percent, 100) for percent in PERCENTS[3])))

        @functools.cache
        def win(x, speed, reach):
            if x >= 40:
                return 1
            return sum(chance[" "] ** (8 - height) * chance[top]
                       * win(x + pace, pace, min(8, height + 1 + (top == "^")))
                       for height in range(1, reach + 1)
                       for top, pace in (("#", speed), ("^", speed), (">", 2), ("<", 1)))

        self.assert_odds(odds_of([["?" * 40] * 8], 3)[0], win(0, 1, 8))

    def test_a_million_columns(self):
        """Each [?] must be solid, and the two [<] after it undo any sprint."""
        getattr(sys, "set_int_max_str_digits", int)(0)
        level = [("?<<" + "#" * 997) * 1000]
        self.assert_odds(odds_of([level])[0], Fraction(4, 5) ** 1000)

    def test_draws_agree_with_the_odds(self):
        rows = ["  ?? ", "#??##"]
        done = support.run("mario-run", "--summary", "--seed", 1, stdin=("%%\n" + spell(rows)) * 5000)
        self.assertAlmostEqual(done.stdout.count("finished yes") / 5000,
                               float(enumerate_odds(rows)[None]), delta=0.025)
