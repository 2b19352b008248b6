"""Runs a script of samples/parallel on this machine, with one job killed and then resumed."""

import os
import shlex
import shutil

import support

# Stands in for a command. Its first call that matches dies half-way through its output.
SHIM = """#!/bin/sh
case " $* " in
*{marker}*)
    echo "$*" >>{folder}/calls
    if mkdir {folder}/killed 2>/dev/null; then
        {real} "$@" | head -c 7
        kill -KILL $$
    fi
    ;;
esac
exec {real} "$@"
"""


def available():
    return shutil.which("parallel") is not None


def run_script(folder, script, *arguments, path=None):
    """Runs it in a scratch folder, which also holds its parts and parallel's own files."""
    (folder / "machines").write_text("2/:\n")  # a colon is this machine, without ssh
    env = {"HOME": str(folder), "PARALLEL_HOME": str(folder), "PARALLEL": "",
           "PATH": path or os.environ["PATH"]}
    return support.run(f"samples/parallel/{script}", "--work", "work dir", "--sshloginfile",
                       "machines", *arguments, cwd=folder, env=env)


def kill_and_resume(test, script, arguments, command, marker):
    """Returns what the script prints once resumed, having checked how it got there.

    Each job must call `command` once with `marker` among its arguments, and the script itself never.
    """
    with support.scratch() as folder:
        shim = folder / "bin" / command
        shim.parent.mkdir()
        shim.write_text(SHIM.format(marker=shlex.quote(marker), folder=shlex.quote(str(folder)),
                                    real=shlex.quote(shutil.which(command))))
        shim.chmod(0o755)
        path = f"{shim.parent}:{os.environ['PATH']}"

        def calls():
            return len((folder / "calls").read_text().splitlines())

        broken = run_script(folder, script, *arguments, path=path)
        jobs = calls()
        test.assertGreater(jobs, 1)
        test.assertEqual((broken.returncode, broken.stdout), (2, ""), broken.stderr)
        test.assertIn(f"1 of {jobs} parts failed", broken.stderr)

        resumed = run_script(folder, script, *arguments, path=path)
        test.assertEqual(resumed.returncode, 0, resumed.stderr)
        test.assertEqual(calls(), jobs + 1, "only the killed job runs again")
        return resumed.stdout
