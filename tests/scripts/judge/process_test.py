"""No program can block a checker, or outlive it."""

import json
import pathlib
import signal
import subprocess
import time
import unittest

import support

# Far longer than a test may last, so that a checker which waits for it fails.
LINGER = "sleep 1000 & echo $! >>pids; "


def is_running(pid):
    try:
        return pathlib.Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] not in "ZX"
    except (FileNotFoundError, ProcessLookupError):
        return False


class Process(unittest.TestCase):
    def eventually(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def assert_all_gone(self, folder):
        pids = (folder / "pids").read_text().split() if (folder / "pids").exists() else []
        self.eventually(lambda: not any(map(is_running, pids)))
        return len(pids)

    def judge(self, script, *options, checker="life-check", **more):
        with support.scratch() as folder:
            done = support.run(checker, "--json", "--timeout", 200, *options, "--", "sh", "-c",
                               script, "sh", cwd=folder, **more)
            return {**json.loads(done.stdout), "children": self.assert_all_gone(folder),
                    "advice": " ".join(done.stderr.split())}

    def test_a_hang_is_waited_for_once(self):
        for script in ("trap '' TERM; " + LINGER + "wait", "exec >&- 2>&-; sleep 1000",
                       "kill -STOP $$"):
            report = self.judge(script, "--timeout", 0.2)
            self.assertEqual((report["verdict"], report["cases"]), ("timeout", 1))

    def test_a_child_that_holds_the_pipes_is_ended(self):
        report = self.judge(LINGER + "life-step")
        self.assertEqual((report["verdict"], report["children"]), ("pass", 12))

    def test_floods(self):
        for script in ("yes", "yes >&2", "cat /dev/zero"):
            for checker in ("life-check", "mm-check"):
                report = self.judge(script, checker=checker)
                self.assertEqual((report["verdict"], report["detail"]),
                                 ("unreadable", "too much output"))

    def test_input_that_is_never_read(self):
        report = self.judge("echo 0 0", "--stdin", "--cases", 20000, checker="mm-check")
        self.assertEqual(report["verdict"], "unreadable")

    def test_a_signal_is_a_crash(self):
        self.assertEqual(self.judge("life-step; kill -KILL $$")["detail"], "signal 9")

    def test_a_parent_that_ignores_children(self):
        report = self.judge("life-step; exit 3",
                            preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN))
        self.assertEqual(report["detail"], "exit status 3")

    def test_runs_that_share_a_scratch_file_pass(self):
        report = self.judge("cat >grid; sleep 0.02; life-step grid", "-j", 12, "--cases", 4)
        self.assertEqual(report["verdict"], "pass")

    def test_answers_that_change_are_pointed_out(self):
        report = self.judge("echo >>runs; echo 9 $(wc -l <runs)", "-j", 1, checker="mm-check")
        self.assertIn("two different answers", report["advice"])

    def test_an_interrupted_checker_ends_the_program_and_keeps_the_old_report(self):
        with support.scratch() as folder:
            (folder / "report").write_text("old")
            checker = subprocess.Popen(["life-check", "-o", "report", "-j", "1", "--timeout", "200",
                                        "--", "sh", "-c", LINGER + "wait"], cwd=folder)
            self.eventually(lambda: (folder / "pids").exists() and (folder / "pids").read_text())
            checker.terminate()
            self.assertEqual(checker.wait(), -signal.SIGTERM)
            self.assertEqual(self.assert_all_gone(folder), 1)
            self.assertEqual((folder / "report").read_text(), "old")
            self.assertEqual(sorted(path.name for path in folder.iterdir()),
                             ["pids", "report", "samples", "tests"])
