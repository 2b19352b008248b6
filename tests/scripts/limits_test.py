"""Input without end, or far larger than it looks, is refused within half a gigabyte."""

import gzip
import unittest

from support import run, sanitized, scratch

READERS = ["life-step", "life-run", "life-render --to svg", "mm-score", "mm-solve --next",
           "mm-tree --verify -", "mario-score", "mario-run", "mario-replay"]


@unittest.skipIf(sanitized(), "a sanitizer cannot run under ulimit -v")
class Limits(unittest.TestCase):
    def assert_refused(self, line, cause, folder=None):
        with self.subTest(line):
            done = run("sh", "-c", f"ulimit -v 500000; {line}", cwd=folder)
            self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)
            self.assertRegex(done.stderr, cause)

    def test_an_endless_line(self):
        for reader in READERS:
            self.assert_refused(f"tr '\\0' . </dev/zero | {reader}", ":1: the line is longer")

    def test_a_small_gzip_file_of_one_vast_line(self):
        with scratch() as folder:
            (folder / "bomb.gz").write_bytes(gzip.compress(b"." * 2**22) * 2**10)
            self.assert_refused("life-step bomb.gz", "bomb.gz:1: the line is longer", folder)

    def test_an_endless_record(self):
        self.assert_refused("yes '..?.' | life-step", "stopped reading")
        self.assert_refused("yes 'RRBB 1 0' | mm-solve --next", "limit")
        self.assert_refused("yes '[#][#]' | mario-run", "limit")
        self.assert_refused("yes O. | life-step", "out of memory|limit")

    def test_a_small_pattern_that_is_vast(self):
        self.assert_refused("echo '4000000000o!' | life-step", "out of memory.*macrocell")
        self.assert_refused("echo 'o99999$99999bo!' | life-step -n 0 --to grid", "--to mc")
        self.assert_refused("life-gen --size 65536x65536", "out of memory")

    def test_engines_out_of_memory(self):
        for engine in ("auto", "dense", "tiles", "hash"):
            self.assert_refused("life-gen --size 16x16 --seed 1 | life-step -n 1e9 --rule B2/S "
                                f"--topology plane --engine {engine} --max-memory 200K",
                                "out of memory.*--max-memory")
