"""The two promises: what a release stored still opens, and what its seeds gave they still give.

Each folder of tests/frozen holds files that a release wrote, and a session with its output.
`make golden` does not touch them. If this test fails, mend the code and not the session.
"""

import unittest

import golden
from support import ROOT


class Frozen(unittest.TestCase):
    maxDiff = None

    def test_every_release(self):
        sessions = sorted(ROOT.glob("tests/frozen/*/*.t"))
        self.assertTrue(sessions)
        for path in sessions:
            with self.subTest(str(path.relative_to(ROOT))):
                expected = path.read_text(encoding="utf-8")
                self.assertEqual(golden.replay(expected)[0], expected)
