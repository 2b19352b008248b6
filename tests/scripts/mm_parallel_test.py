"""An optimal search split with GNU parallel gives the tree of a single run."""

import unittest

import parallel_support
import support

SCRIPT = "optimal-tree.sh"


@unittest.skipUnless(parallel_support.available(), "needs GNU parallel")
class OptimalTree(unittest.TestCase):
    def test_a_killed_job_is_resumed(self):
        game = ["--pegs", "3", "--colors=3"]
        merged = parallel_support.kill_and_resume(self, SCRIPT, game, "mm-tree", "--after")
        self.assertEqual(merged, support.output("mm-tree", "--strategy", "optimal", *game))

    def test_a_depth_out_of_reach_and_a_folder_in_use(self):
        game = ["--pegs", "2", "--colors", "4", "--no-repeat"]
        with support.scratch() as folder:
            done = parallel_support.run_script(folder, SCRIPT, *game, "--max-depth", "2")
            self.assertEqual((done.returncode, done.stdout), (1, ""), done.stderr)
            done = parallel_support.run_script(folder, SCRIPT, *game)
            self.assertEqual(done.returncode, 2)
            self.assertIn("holds another search", done.stderr)
