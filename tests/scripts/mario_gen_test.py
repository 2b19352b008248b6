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
        """One level of each of 1,000 seeds at difficulty 3, and 1,000 of one seed at each."""
        loop = "for seed in $(seq 1000); do mario-gen -d 3 --seed $seed --count 1; done"
        cls.by_seed = support.output("sh", "-c", loop)
        cls.streams = [support.output("mario-gen", "-d", d, "--seed", 1, "--count", 1000)
                       for d in (1, 2, 3)]

    def test_levels_differ(self):
        for stream in (*self.streams, self.by_seed):
            self.assertGreaterEqual(len(set(records(stream))), 990)

    def test_difficulties_score_apart(self):
        easy, medium, hard, hard_by_seed = (
            statistics.quantiles(map(int, support.output("mario-score", "--check", stdin=s).split()))
            for s in (*self.streams, self.by_seed))
        self.assertGreater(medium[0], easy[2])
        self.assertGreater(min(hard[0], hard_by_seed[0]), medium[2])

    def test_hard_levels_need_a_leap_or_a_sprint_across_a_hole(self):
        traces = records(support.output("mario-run", stdin=self.by_seed))
        summaries = support.output("mario-run", "--json", stdin=self.by_seed).splitlines()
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
