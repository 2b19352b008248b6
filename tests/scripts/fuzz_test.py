"""Replays the inputs that are kept for each fuzz target, without libFuzzer."""

import unittest

from support import BUILD, ROOT, run

FUZZ = ROOT / "tests" / "fuzz"


class Replay(unittest.TestCase):
    def test_every_kept_input(self):
        targets = sorted(path.name.removesuffix("_fuzz.c") for path in FUZZ.glob("*_fuzz.c"))
        self.assertEqual(targets, sorted(path.name for path in (FUZZ / "inputs").iterdir()))
        for target in targets:
            with self.subTest(target):
                inputs = sorted((FUZZ / "inputs" / target).iterdir())
                done = run(BUILD / "replay" / target, *inputs, stdin=b"")
                self.assertEqual(done.returncode, 0, done.stderr.decode(errors="replace"))
