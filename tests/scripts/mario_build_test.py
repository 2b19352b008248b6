"""mario-build at a terminal, under signals, and against mario-score and mario-replay."""

import os
import pty
import random
import re
import resource
import select
import signal
import subprocess
import unittest

import support


def read_until(descriptor, ending):
    seen = b""
    while not seen.endswith(ending.encode()):
        ready = select.select([descriptor], [], [], 60)[0]
        more = os.read(descriptor, 4096) if ready else b""
        assert more, f"no {ending!r} after {seen!r}"
        seen += more
    return seen.decode()


def obey_signals():
    """A test started in the background inherits ignored signals."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def clumsy_answers(rng):
    """Any answers at all, then enough to finish whatever line they leave."""
    answers = [rng.choice("123")]
    for _ in range(rng.randrange(60)):
        choice = rng.choice(["a", "B", "c", "D", "e", "F", "f", "f", "nl", "NL", "u", "oops"])
        answers.append(choice)
        if choice.upper() in "ABCDEF":
            answers += rng.choice([[], [], ["0"], ["ten", "11"]]) + [str(rng.randint(1, 10))]
    return "\n".join(answers + ["F", "8", "FIN", "U"] * 10) + "\n"


class Builder(unittest.TestCase):
    def test_the_score_and_the_log_match_the_level(self):
        rng = random.Random(1)
        for seed in range(25):
            answers = clumsy_answers(rng)
            with self.subTest(answers=answers), support.scratch() as folder:
                def output(*command, **options):
                    return support.output(*command, cwd=folder, **options)

                shown = output("mario-build", "--seed", seed, "--log", "log", stdin=answers)
                self.assertEqual(re.search(r"score: (\d+\n)", shown)[1],
                                 output("mario-score", "niveau.txt"))
                self.assertEqual(output("mario-replay", "--level", "log"),
                                 (folder / "niveau.txt").read_text())
                counts = output("mario-replay", "log")
                self.assertEqual(counts, output("mario-replay", stdin=answers))
                self.assertIn(f"turns {shown.count('Block: ')}\n", counts)
                self.assertIn(f"refused {shown.count('Refused: ')}\n", counts)
                last_display = shown[shown.rindex("\n\n─"):]
                self.assertEqual(output("mario-score", stdin=last_display),
                                 output("mario-score", "niveau.txt"))

    def test_a_signal_at_a_terminal_keeps_the_log(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            with self.subTest(signal=number), support.scratch() as folder:
                ours, theirs = pty.openpty()
                self.addCleanup(os.close, ours)
                with subprocess.Popen(["mario-build", "--seed", "1", "--color=never"], cwd=folder,
                                      stdin=theirs, stdout=theirs, stderr=subprocess.PIPE,
                                      preexec_fn=obey_signals) as child:
                    os.close(theirs)
                    for prompt, answer in (("hard): ", b"2\n"), ("Block: ", b"f\n"),
                                           ("Count: ", b"5\n"), ("Block: ", b"a\n")):
                        read_until(ours, prompt)
                        os.write(ours, answer)
                    self.assertEqual(read_until(ours, "Count: "), "a\r\n  Count: ")
                    child.send_signal(number)
                    self.assertIn(b"mario-build --resume niveau.log", child.stderr.read())
                self.assertEqual(child.returncode, -number)
                self.assertFalse((folder / "niveau.txt").exists())
                resumed = support.output("mario-build", "--resume", "niveau.log", "-o", "-",
                                         stdin="F\n5\nFIN\n", cwd=folder)
                self.assertEqual(resumed, support.output("mario-build", "--seed", 1, "-o", "-",
                                                         stdin="2\nF\n10\nFIN\n", cwd=folder))

    def test_with_no_room_on_any_disk_the_log_is_shown(self):
        def forbid_writing():
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

        with support.scratch() as folder:
            (folder / "niveau.txt").write_text("older")
            before = sorted(folder.iterdir())
            done = support.run("mario-build", "--seed", 1, stdin="1\nA\n4\nF\n1\nFIN\n", cwd=folder,
                               env={"TMPDIR": str(folder)}, preexec_fn=forbid_writing)
            self.assertEqual(done.returncode, 2)
            self.assertEqual(sorted(folder.iterdir()), before)
            self.assertEqual((folder / "niveau.txt").read_text(), "older")
            log = done.stderr[done.stderr.index("ludix-log"):]
            self.assertIn("blocks 5\n", support.output("mario-replay", stdin=log))
