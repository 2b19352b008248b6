"""life-check names each student's mistake, and shows a small grid on which it is true."""

import unittest
import zlib

import support
from students import LIFE_AWK, LIFE_PYTHON, check, edited

MODULO = "n += grille[(y + dy) % rows][(x + dx) % cols]"
BOUNDS = "if 0 <= y + dy < rows and 0 <= x + dx < cols: n += grille[y + dy][x + dx]"
TRY = "try: n += grille[y + dy][x + dx]\n            except IndexError: pass"
FRESH = "[[0 for x in range(cols)] for y in range(rows)]"
ALIASED = (FRESH, "[[0] * cols] * rows")
SWAPPED_SIZES = [("rows = len(grille)", "cols = len(grille)"),
                 ("cols = len(grille[0])", "rows = len(grille[0])")]

PYTHON = [
    ("none",),
    ("no-wrap", (MODULO, "if y + dy < 0 or x + dx < 0: continue\n            " + TRY)),
    ("half-wrap", (MODULO, TRY)),
    ("in-place", (FRESH, "grille.copy()")),
    ("aliased-rows", ALIASED),
    ("aliased-rows", ALIASED, ("else: nouvelle[y][x] = 0", "")),
    ("aliased-rows", ALIASED, ("nouvelle[y][x] = 0", "pass")),
    ("swapped-axes", *SWAPPED_SIZES),
    ("swapped-axes", ("% rows][(x + dx) % cols", "% cols][(x + dx) % rows")),
    ("swapped-axes", ("n = voisins(grille, x, y)", "n = voisins(grille, y, x)")),
    ("swapped-axes", ("[(y + dy) % rows][(x + dx) % cols]", "[(x + dx) % cols][(y + dy) % rows]")),
    ("swapped-axes", ("nouvelle[y][x]", "nouvelle[x][y]")),
    ("missing-neighbour", ("dx == 0 and dy == 0", "dx == 0 or dy == 0")),
    ("missing-neighbour", ("range(-1, 2)", "range(-1, 1)")),
]

TORUS = "return old[(y + h) % h * 100 + (x + w) % w]"
BOX = (TORUS, "return x < 0 || y < 0 || x >= w || y >= h ? 0 : old[y * 100 + x]")
HALF = (TORUS, "return x >= w || y >= h ? 0 : old[(y + h) % h * 100 + (x + w) % w]")
IN_PLACE = ("new[y * 100 + x] =", "old[y * 100 + x] =")
HIGHLIFE = (": n == 3\n", ": n == 3 || n == 6\n")
LOOPS = "for (y = 0; y < h; y++) for (x = 0; x < w; x++)"

# One of each mistake, to be written for each kind of task. None touches the edges or the births.
AWK = [
    ("none",),
    ("in-place", IN_PLACE),
    ("counts-self", ("+ 0\n", "+ cell(x, y)\n")),
    ("missing-neighbour", ("cell(x+1, y+1) + ", "")),
    ("aliased-rows", ("new[y * 100 + x]", "new[x]"),
     ("for (n in new) old[n] = new[n]", "for (n in old) old[n] = new[n % 100]")),
    ("swapped-axes", ("y < h; y++) {", "y < w; y++) {"),
     ("x < w; x++) row = row (old[y * 100 + x]", "x < h; x++) row = row (old[x * 100 + y]")),
    ("wrong-rule", ("n == 2 || n == 3 :", "n == 3 :")),
    ("wrong-generation", ("    step()\n", "    step(); step()\n")),
]

NEIGHBOURS = {"top-left": "x-1, y-1", "top": "x, y-1", "top-right": "x+1, y-1", "left": "x-1, y",
              "right": "x+1, y", "bottom-left": "x-1, y+1", "bottom": "x, y+1",
              "bottom-right": "x+1, y+1"}


def cells(rows):
    return [list(row) for row in rows.split("/")]


class LifeCheck(unittest.TestCase):
    def named(self, mistake, source, *options):
        """Checks the name and the counter-example. Each program meets a seed of its own."""
        seed = zlib.crc32(repr((source, options)).encode())
        report = check("life-check", source, "--seed", seed, *options)
        self.assertEqual(report["mistake"], mistake, report)
        self.assertEqual(report["status"], int(mistake != "none"))
        self.assertEqual(report["verdict"] == "pass", mistake == "none")
        if mistake != "none":
            shown = cells(report["input"])
            self.assertLessEqual(max(len(shown), len(shown[0])), 5)
            self.assertNotIn("--save", report["advice"], "live cells lie outside the window")
            if "--size" not in options:
                self.assertEqual(report["size"], f"{len(shown[0])}x{len(shown)}")
        return report

    def each(self, programs, base, *options):
        for mistake, *edits in programs:
            with self.subTest(edits=edits):
                self.named(mistake, edited(base, *edits), *options)

    def test_python_programs(self):
        self.each(PYTHON, LIFE_PYTHON)

    def test_torus(self):
        self.each([*AWK, ("no-wrap", BOX), ("half-wrap", HALF),
                   ("in-place", IN_PLACE, (LOOPS, "for (x = 0; x < w; x++) for (y = 0; y < h; y++)")),
                   ("wrong-generation", ("    step()\n", "")),
                   ("wrong-generation", ("    step()\n", "    for (i = 0; i < 10; i++) step()\n")),
                   ("swapped-axes", ("w = length($0); h = NR", "h = length($0); w = NR"),
                    ("x < w; x++) old", "x < h; x++) old")),
                   ("missing-neighbour", ("cell(x+1, y+1)", "cell(x+1, y-1)"))], LIFE_AWK)

    def test_fixed_size(self):
        self.each([*AWK, ("no-wrap", BOX), ("half-wrap", HALF)], LIFE_AWK, "--size", "40x30")
        self.each([("swapped-axes", *SWAPPED_SIZES)], LIFE_PYTHON, "--size", "40x30")

    def test_box(self):
        self.each(AWK, edited(LIFE_AWK, BOX), "--topology", "box")
        self.each([("half-wrap", HALF)], LIFE_AWK, "--topology", "box")
        self.each([("swapped-axes", (MODULO, BOUNDS), *SWAPPED_SIZES)], LIFE_PYTHON,
                  "--topology", "box")

    def test_another_rule_and_spelling(self):
        with support.scratch() as folder:
            (folder / "like").write_text("0, 1\n1, 0\n")
            self.each([*AWK, ("no-wrap", BOX), ("half-wrap", HALF)], edited(LIFE_AWK, HIGHLIFE),
                      "--rule", "HighLife", "--like", folder / "like")

    def test_each_neighbour_is_told_apart(self):
        for name, place in NEIGHBOURS.items():
            report = self.named("missing-neighbour", edited(LIFE_AWK, (f"cell({place}) + ", "")))
            self.assertEqual(report["detail"], name)

    def test_the_wrong_rule_is_given(self):
        for rule, edit in [("B36/S23", HIGHLIFE),
                           ("B3/S238", ("n == 2 || n == 3", "n == 2 || n == 3 || n == 8"))]:
            self.assertEqual(self.named("wrong-rule", edited(LIFE_AWK, edit))["detail"], rule)

    def test_unlisted_bugs_are_unknown(self):
        for clue, *edits in [
            ("two together", BOX, IN_PLACE),
            ("never computes", (LOOPS, "for (y = 1; y < h - 1; y++) for (x = 1; x < w - 1; x++)")),
            ("not the top", (TORUS, "return old[y * 100 + (x + w) % w] + 0")),
            ("on the border", (TORUS, "if (x == w && y == h) return 0; " + TORUS)),
            ("None of the usual", ("n = count(x, y)", "n = count(x, y) + (x == 2 && y == 2)")),
            ("None of the usual", ("+ 0\n", "+ cell(x+1, y) * cell(x, y+1)\n")),
        ]:
            with self.subTest(edits=edits):
                self.assertIn(clue, self.named("unknown", edited(LIFE_AWK, *edits))["advice"])

    def test_one_stray_answer_refutes_a_model(self):
        source = edited(LIFE_AWK, BOX,
                        ("    step()\n", "    step(); if (w == 40) old[909] = !old[909]\n"))
        self.named("unknown", source)

    def test_the_saved_example_fails_as_shown(self):
        with support.scratch() as folder:
            source = edited(LIFE_AWK, IN_PLACE)
            report = self.named("in-place", source, "--size", "40x30", "--save", folder / "grid")
            (folder / "step.awk").write_text(source)
            whole = {"input": (folder / "grid").read_text(),
                     "expected": support.output("life-step", folder / "grid"),
                     "got": support.output("awk", "-f", folder / "step.awk", folder / "grid")}
        for part, text in whole.items():
            rows = text.split()
            window = [[rows[int(y)][int(x)] for x in report["columns"].split()]
                      for y in report["rows"].split()]
            self.assertEqual(window, cells(report[part]))
        self.assertNotEqual(report["expected"], report["got"])

    def test_the_number_of_jobs_changes_nothing(self):
        source = edited(LIFE_AWK, ("+ 0\n", "+ cell(x+2, y)\n"))
        reports = [check("life-check", source, "--seed", 3, "--label", "x", "-j", jobs)
                   for jobs in (1, 5)]
        self.assertEqual(*reports)
