"""A soup search and a level search split with GNU parallel give the result of a single run."""

import unittest

import parallel_support
from support import output

SLICES = ["--seed", "5", "--count=11", "--slice", "4", "--top", "9"]


def best(table, column):
    header, *rows = table.splitlines(True)
    rows.sort(key=lambda row: -int(row.split("\t")[column]))
    return "".join([header, *rows[:9]])


@unittest.skipUnless(parallel_support.available(), "needs GNU parallel")
class Slices(unittest.TestCase):
    def test_soups(self):
        soups = ["--size", "12x10", "--topology", "torus"]
        merged = parallel_support.kill_and_resume(self, "soup-search.sh", SLICES + soups,
                                                  "life-gen", "--start")
        whole = output("life-gen", *soups, "--seed", 5, "--count", 11)
        self.assertEqual(merged, best(output("life-run", "--summary", "--tsv", stdin=whole), 2))

    def test_levels(self):
        merged = parallel_support.kill_and_resume(self, "level-search.sh", SLICES + ["-d", "3"],
                                                  "mario-gen", "--start")
        whole = output("mario-gen", "-d", 3, "--seed", 5, "--count", 11)
        self.assertEqual(merged, best(output("mario-score", "--tsv", stdin=whole), 1))
