"""mario-build at a terminal, under signals and in a narrow window."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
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


class Builder(unittest.TestCase):
    def test_a_long_line_scrolls_in_a_narrow_terminal(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", 24, 60, 0, 0))
        with support.scratch() as folder, subprocess.Popen(
                ["mario-build", "--seed", "1", "--color=never"], cwd=folder, stdin=theirs,
                stdout=theirs) as child:
            os.close(theirs)
            read_until(ours, "hard): ")
            os.write(ours, b"1\n")
            read_until(ours, "Block: ")
            for block, count in (b"a", 10), (b"a", 10), (b"a", 10), (b"c", 2):
                os.write(ours, block + b"\n")
                read_until(ours, "Count: ")
                os.write(ours, b"%d\n" % count)
                screen = read_until(ours, "Block: ").splitlines()
            child.kill()
        self.assertLessEqual(max(map(len, screen)), 60)
        self.assertIn("→…" + "[#]" * 15 + "[^][^]  (1)", screen)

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
