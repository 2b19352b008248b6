"""What mario-gen promises of many levels at once."""

import json
import re
import statistics
import unittest

import support


def records(text):
    return re.split(r"^%% \d+\n", text, flags=re.M)[1:]


class Generator(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        """1,000 levels of one seed at each difficulty. The unit tests take 1,000 seeds."""
        cls.streams = [support.output("mario-gen", "-d", d, "--seed", 1, "--count", 1000)
                       for d in (1, 2, 3)]

    def test_levels_differ(self):
        for stream in self.streams:
            self.assertGreaterEqual(len(set(records(stream))), 990)

    def test_difficulties_score_apart(self):
        easy, medium, hard = (
            statistics.quantiles(map(int, support.output("mario-score", "--check", stdin=s).split()))
            for s in self.streams)
        self.assertGreater(medium[0], easy[2])
        self.assertGreater(hard[0], medium[2])

    def test_hard_levels_need_a_leap_or_a_sprint_across_a_hole(self):
        traces = records(support.output("mario-run", stdin=self.streams[2]))
        summaries = support.output("mario-run", "--json", stdin=self.streams[2]).splitlines()
        # Mario finishes, so he crossed every hole.
        needy = ["leap" in trace or json.loads(summary)["holes"] > 0
                 for trace, summary in zip(traces, summaries)]
        self.assertGreaterEqual(sum(needy), 900)

    def test_slices_concatenate(self):
        parts = [support.output("mario-gen", "-d", 2, "--seed", 1, "--start", start, "--count", count)
                 for start, count in ((0, 1), (1, 399), (400, 600))]
        self.assertEqual("".join(parts), self.streams[1])

    def test_the_log_rebuilds_the_level(self):
        with support.scratch() as folder:
            for options in ([], ["--unchecked"], ["--min-score", 100]):
                level = support.output("mario-gen", "--seed", 5, "--log", folder / "log", *options)
                self.assertEqual(support.output("mario-replay", "--level", folder / "log"), level)
