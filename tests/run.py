"""Runs the tests side by side: `make test`, or `make golden` to rewrite the golden cases.

unit/**/*_test.c    Check suites, which mirror src/
golden/**/*.t       shell sessions; see golden.py
scripts/**/*_test.py  unittest suites that drive the commands
"""

import argparse
import concurrent.futures
import difflib
import os
import re
import subprocess
import sys
import tempfile
import time

import golden
from support import BUILD, ROOT


def run_suite(command, count_pattern):
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, errors="replace")
    count = re.search(count_pattern, done.stdout)
    count = int(count[1]) if count else 0
    skipped = re.search(r"skipped=(\d+)", done.stdout)
    skipped = int(skipped[1]) if skipped else 0
    failure = None if done.returncode == 0 and count > 0 else done.stdout
    return count - skipped, skipped, failure


def run_golden(path, update):
    expected = path.read_text(encoding="utf-8")
    actual, count = golden.replay(expected)
    if update and actual != expected:
        path.write_text(actual, encoding="utf-8")
    elif actual != expected:
        return count, 0, "".join(difflib.unified_diff(
            expected.splitlines(True), actual.splitlines(True), "expected", "actual"))
    return count, 0, None


def run_file(path, update):
    """Returns how many tests ran, how many were skipped, and the text of a failure."""
    if path.suffix == ".t":
        return run_golden(path, update)
    if path.suffix == ".c":
        program = BUILD / path.relative_to(ROOT / "tests").with_suffix("")
        return run_suite([program], r"Checks: (\d+)")
    return run_suite([sys.executable, "-B", "-m", "unittest", "discover", "-s", path.parent,
                      "-p", path.name], r"Ran (\d+) test")


def isolate(home):
    for name in ("LANGUAGE", "LC_MESSAGES", "LANG", "NO_COLOR", "LUDIX_CPU", "MAKEFLAGS"):
        os.environ.pop(name, None)
    os.environ.update(LC_ALL="C.UTF-8", XDG_DATA_HOME=home, PYTHONPATH=str(ROOT / "tests"),
                      PYTHONDONTWRITEBYTECODE="1", ASAN_OPTIONS="exitcode=99",
                      UBSAN_OPTIONS="exitcode=99:print_stacktrace=1")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--update", action="store_true")
    parser.add_argument("only", nargs="?", default="")
    arguments = parser.parse_args()
    patterns = ["scripts/**/*_test.py", "unit/**/*_test.c", "golden/**/*.t"]
    paths = [path for pattern in patterns[2 if arguments.update else 0:]
             for path in sorted((ROOT / "tests").glob(pattern))
             if arguments.only in str(path.relative_to(ROOT / "tests"))]

    def timed(path):
        start = time.monotonic()
        return *run_file(path, arguments.update), time.monotonic() - start

    passed = failed = skipped = 0
    with tempfile.TemporaryDirectory() as home, \
            concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        isolate(home)
        for path, (count, left_out, failure, seconds) in zip(paths, pool.map(timed, paths)):
            verdict = "ok  " if failure is None else "FAIL"
            print(f"{verdict} {path.relative_to(ROOT)} ({count}, {seconds:.1f} s)", flush=True)
            skipped += left_out
            if failure is None:
                passed += count
            else:
                failed += 1
                print(failure)
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
