"""The Pygame adapter and the grading script of samples/grading."""

import shutil
import sys
import unittest

import support
from students import edited

GRADING = support.ROOT / "samples" / "grading"
MAIN = (GRADING / "life" / "team-1" / "main.py").read_text()
BUILDER = (GRADING / "mario" / "team-1" / "builder.py").read_text(encoding="utf-8")


def grade(assignment, folder, *options):
    """The table's rows, without its header and its details."""
    with support.scratch() as scratch:
        # Without its site packages Python starts sooner, and has no Pygame.
        python = scratch / "python"
        python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "$@"\n')
        python.chmod(0o755)
        table = support.output(GRADING / "grade.sh", assignment, folder, *options,
                               env={"PYTHON": str(python)})
    return [tuple(row.split("\t")[:3]) for row in table.splitlines()[1:]]


class Adapter(unittest.TestCase):
    def step(self, source, **files):
        grid = support.output("life-gen", "--seed", 1)
        with support.scratch() as folder:
            for name, text in {"main": source, **files}.items():
                (folder / f"{name}.py").write_text(text)
            done = support.run(sys.executable, "-S", GRADING / "pygame_adapter.py",
                               folder / "main.py", stdin=grid)
        return done, support.output("life-step", stdin=grid)

    def test_ways_to_write_main(self):
        functions, start, loop = MAIN.partition("en_pause = True\n")
        indented = "".join("    " + line for line in (start + loop).splitlines(True))
        for source, files in [
            (functions + "def main():\n    global grille\n" + indented + "main()\n", {}),
            (functions + "if __name__ == '__main__':\n" + indented, {}),
            (edited(MAIN, ("import pygame\n", "import pygame\nfrom pygame.locals import *\n"
                           "KEYS = {K_r: 'reset'}\nprint('Bienvenue')\n"
                           "font = pygame.font.SysFont(None, 24).render('PAUSE', True, 'red')\n")),
             {}),
            ("from moteur import *\n" + start + loop, {"moteur": functions}),
        ]:
            done, expected = self.step(source, **files)
            self.assertEqual(done.stdout, expected, done.stderr)

    def test_a_function_that_is_missing_or_returns_nothing(self):
        for edit, message in [(("def prochaine_etape", "def suivante"), "no function"),
                              (("return nouvelle", "pass"), "returns nothing")]:
            done, _ = self.step(edited(MAIN, edit))
            self.assertEqual(done.returncode, 1)
            self.assertIn(message, done.stderr)


class Grade(unittest.TestCase):
    def test_life(self):
        self.assertEqual(grade("life", GRADING / "life", "--cases", 3),
                         [("team-1", "pass", "none"), ("team-2", "wrong", "half-wrap")])

    def test_mastermind_with_awkward_names(self):
        with support.scratch() as folder:
            shutil.copytree(GRADING / "mastermind", folder / "class")
            (folder / "class" / "team-1").rename(folder / "class" / "=1+1 a\tb")
            (folder / "class" / "empty").mkdir()
            self.assertEqual(sorted(grade("mastermind", folder / "class", "--cases", 16)),
                             [("'=1+1 a?b", "pass", "none"), ("empty", "missing", "unknown"),
                              ("team-2", "wrong", "double-counted")])

    def test_mario(self):
        programs = {
            "a.py": (BUILDER, "pass", "none"),
            "b.py": (edited(BUILDER, ("in lignes)", "in lignes[::-1])")), "wrong", "new-line"),
            "c.py": (edited(BUILDER, ("> 40", "> 41")), "wrong", "long-line"),
            "d.py": (edited(BUILDER, ("niveau.txt", "level.txt")), "unreadable", "blocks"),
            "e.py": (edited(BUILDER, ("import random", "")), "crash", "blocks"),
        }
        with support.scratch() as folder:
            (folder / "class").mkdir()
            for name, (source, *_) in programs.items():
                (folder / "class" / name).write_text(source, encoding="utf-8")
            self.assertEqual(grade("mario", folder / "class"),
                             [(name, *row[1:]) for name, row in programs.items()])
