"""One sweep over every command, for what they all promise."""

import gzip
import os
import signal
import subprocess
import time
import unittest

from support import BUILD, ROOT, output, run, scratch

GRID = ".....\n..O..\n..O..\n..O..\n.....\n"
LEVEL = "      [#]\n[#][^][#][>][#]\n"
ANSWERS = "1\nA\n5\nF\n1\nFIN\n"

# For each command: arguments and an input with which it succeeds and writes something.
WORKING = {
    "life-step": ([], GRID),
    "life-run": (["-n", "3"], GRID),
    "life-gen": (["--seed", "1"], ""),
    "life-render": (["--to", "svg"], GRID),
    "life-check": (["--", "life-step"], ""),
    "mm-score": ([], "RBJV RRGV\n"),
    "mm-solve": ([], "RBJV\n"),
    "mm-tree": (["--pegs", "3", "--colors", "3"], ""),
    "mm-gen": (["--seed", "1"], ""),
    "mm-play": (["--secret", "RBJV"], "RBJV\n"),
    "mm-check": (["--stdin", "--", "mm-score"], ""),
    "mario-gen": (["-d", "2", "--seed", "7"], ""),
    "mario-score": ([], LEVEL),
    "mario-run": ([], LEVEL),
    "mario-build": (["--seed", "1", "-o", "-"], ANSWERS),
    "mario-replay": (["--seed", "1"], ANSWERS),
    "mario-render": (["--to", "svg"], LEVEL),
}
NEED_A_TERMINAL = ["life-play", "mario-animate"]
COMMANDS = [*WORKING, *NEED_A_TERMINAL]

# Those whose operands are files of records.
FILTERS = ["life-step", "life-run", "life-render", "mario-score", "mario-run", "mario-replay",
           "mario-render"]


def command_line(name, *more):
    arguments = WORKING[name][0]
    at = arguments.index("--") if "--" in arguments else len(arguments)
    return [name, *arguments[:at], *more, *arguments[at:]]


def working(name, *more, **options):
    options.setdefault("stdin", WORKING[name][1])
    return run(*command_line(name, *more), **options)


def write_to(name, descriptor, folder):
    return subprocess.run(command_line(name), input=WORKING[name][1], stdout=descriptor,
                          cwd=folder, stderr=subprocess.PIPE, text=True, timeout=300)


class Sweep(unittest.TestCase):
    def each(self, names, check):
        for name in names:
            with self.subTest(name), scratch() as folder:
                check(name, folder)

    def assert_refused(self, name, done, *words):
        self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)
        self.assertTrue(done.stderr.startswith(f"{name}: "), done.stderr)
        for word in words:
            self.assertIn(word, done.stderr)

    def test_no_command_is_left_out(self):
        self.assertEqual(sorted(COMMANDS), sorted(path.stem for path in ROOT.glob("cmd/*.c")))

    def test_help_and_version(self):
        def check(name, _):
            self.assertRegex(output(name, "--version"), rf"^{name} \(ludix\) \d+\.\d+\.\d+\n$")
            for language, heading in (("en", "Example:"), ("fr", "Exemple :")):
                text = output(name, "--help", "--lang", language)
                self.assertIn(name.replace("animate", "run"), text.split(heading)[1])
        self.each(COMMANDS, check)

    def test_bad_option(self):
        def check(name, _):
            self.assert_refused(name, run(name, "--nonsense"), "'--nonsense'", "--help")
            self.assert_refused(name, run(name, "-j", "0"), "-j", "'0'")
            self.assert_refused(name, run(name, "--color"), "--color")
            self.assert_refused(name, run(name, "-@", env={"LANGUAGE": "fr"}), "option inconnue")
        self.each(COMMANDS, check)

    def test_missing_file(self):
        def check(name, folder):
            self.assert_refused(name, working(name, "absent", cwd=folder), "absent: No such file")
            self.assert_refused(name, working(name, ".", cwd=folder), ".: Is a directory")
        self.each(FILTERS, check)

    def test_empty_input(self):
        def check(name, _):
            self.assert_refused(name, working(name, stdin=""), "empty")
        self.each(FILTERS, check)

    def test_input_as_windows_saves_it(self):
        def check(name, _):
            text = WORKING[name][1]
            clean = working(name, stdin=text.encode())
            windows = text.replace("\n", "\r\n")
            for saved in (windows.encode("utf-8-sig"), windows.encode("utf-16"),
                          gzip.compress(text.encode())):
                done = working(name, stdin=saved)
                self.assertEqual((done.returncode, done.stdout), (0, clean.stdout))
        self.each([name for name in WORKING if WORKING[name][1]], check)

    def test_full_disk(self):
        def check(name, folder):
            with open("/dev/full", "wb") as full:
                done = write_to(name, full, folder)
            self.assertEqual(done.returncode, 2)
            self.assertIn("No space left on device", done.stderr)
        self.each(WORKING, check)

    def test_closed_pipe(self):
        def check(name, folder):
            reading, writing = os.pipe()
            os.close(reading)
            done = write_to(name, writing, folder)
            os.close(writing)
            self.assertEqual(done.returncode, -signal.SIGPIPE)
            self.assertNotIn(f"{name}:", done.stderr)
        self.each(WORKING, check)

    def test_output_file_holds_the_result(self):
        def check(name, folder):
            expected = working(name, cwd=folder).stdout
            self.assertEqual(working(name, "-o", "result", cwd=folder).returncode, 0)
            self.assertEqual((folder / "result").read_text(), expected)
        self.each(WORKING, check)

    def test_failure_keeps_the_old_output_file(self):
        def check(name, folder):
            (folder / "old").write_text("precious\n")
            before = sorted(folder.iterdir())
            text = WORKING[name][1]
            limited = run("sh", "-c", 'ulimit -f 0; exec "$@"', "sh",
                          *command_line(name, "-o", "old"), stdin=text, cwd=folder)
            self.assertIn("File too large", limited.stderr)
            self.assertEqual(limited.returncode, 2)
            if text:
                self.assertEqual(working(name, "-o", "old", stdin="?!\0", cwd=folder).returncode, 2)
            self.assertEqual((folder / "old").read_text(), "precious\n")
            self.assertEqual(sorted(folder.iterdir()), before)
        # mario-build leaves a log to resume from, which its own tests look at.
        self.each([name for name in WORKING if name != "mario-build"], check)

    def test_a_signal_leaves_no_partial_file(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            with self.subTest(number), scratch() as folder:
                before = sorted(folder.iterdir())
                process = subprocess.Popen(
                    ["life-step", "-o", "new"], cwd=folder, stdin=subprocess.PIPE,
                    preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
                while sorted(folder.iterdir()) == before and process.poll() is None:
                    time.sleep(0.01)
                process.send_signal(number)
                self.assertEqual(process.wait(), -number)
                process.stdin.close()
                self.assertEqual(sorted(folder.iterdir()), before)

    def test_output_follows_links_and_keeps_the_mode(self):
        with scratch() as folder:
            (folder / "grid").write_text(GRID)
            (folder / "grid").chmod(0o640)
            (folder / "link").symlink_to("grid")
            output("life-step", "link", "-o", "link", cwd=folder)
            self.assertEqual((folder / "grid").read_text(), ".....\n.....\n.OOO.\n.....\n.....\n")
            self.assertEqual((folder / "grid").stat().st_mode & 0o777, 0o640)
            output("life-step", "link", "-o", "back.gz", cwd=folder)
            self.assertEqual(gzip.decompress((folder / "back.gz").read_bytes()).decode(), GRID)

    def test_filters_load_no_screen_or_picture_library(self):
        def check(name, _):
            needed = output("readelf", "--dynamic", BUILD / "bin" / name)
            self.assertIn("libc.so", needed)
            self.assertNotRegex(needed, "curses|tinfo|png|gif")
        self.each([name for name in WORKING if not name.endswith(("-play", "-render"))], check)
