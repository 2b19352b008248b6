"""Things that users do and that once went wrong: faults.jsonl and verdicts.jsonl.

`run` is a bash line for an empty folder. Where given, `stdout` is exact, `status` is the exit
status, and `stderr` occurs in the message. With `or_refused`, exit 2 and no output is right too.
$ZLIB132 names a folder that holds zlib 1.3.2, $PYTHON314 is Python 3.14, and $PYTHON_CE has
pygame-ce. The cases of kind `cost` are timed by `make bench`.
"""

import json
import os
import re
import shutil
import tempfile
import unittest

import support

PYTHONS = filter(None, map(shutil.which, (os.environ.get("PYTHON", ""), "/usr/bin/python3")))
PYTHON = next(PYTHONS, "python3")


class VectorsTest(unittest.TestCase):
    def check(self, case):
        for name in re.findall("ZLIB132|PYTHON314|PYTHON_CE", case["run"]):
            if not os.environ.get(name):
                self.skipTest(f"${name} is not set")
        with tempfile.TemporaryDirectory(prefix="ludix-") as folder:
            done = support.run("bash", "-o", "pipefail", "-c", case["run"], cwd=folder,
                               env={"SAMPLES": str(support.ROOT / "samples"), "PYTHON": PYTHON})
        if case.get("or_refused") and (done.returncode, done.stdout) == (2, ""):
            return
        self.assertEqual(done.stdout, case.get("stdout", done.stdout), done.stderr)
        self.assertEqual(done.returncode, case.get("status", done.returncode), done.stderr)
        self.assertIn(case.get("stderr", ""), done.stderr)


def add_cases():
    lines = [line for name in ("faults.jsonl", "verdicts.jsonl")
             for line in (support.VECTORS / name).read_text("utf-8").splitlines()]
    for case in map(json.loads, lines):
        if case.get("kind") != "cost":
            setattr(VectorsTest, f"test {case['name']}", lambda self, case=case: self.check(case))


add_cases()
