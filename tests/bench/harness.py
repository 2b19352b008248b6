"""Timing whole processes side by side. The benchmarks are in the *_bench.py files."""

import dataclasses
import os
import pathlib
import shutil
import statistics
import subprocess
import time

BUILD = pathlib.Path(os.environ["LUDIX_BUILD"])
WORK = BUILD / "bench"

benchmarks = []


class Absent(Exception):
    """A peer or a file that this machine does not have."""


def benchmark(function):
    benchmarks.append(function)
    return function


def peer(name, variable=None):
    """A peer's path, from its environment variable or else from PATH."""
    path = shutil.which(os.environ.get(variable, name) if variable else name)
    if not path:
        raise Absent(f"{name} is absent" + (f"; set {variable} to its path" if variable else ""))
    return path


@dataclasses.dataclass
class Job:
    """A command to time. After race(), it has its median, its peak memory and its output."""
    command: list
    stdin: object = os.devnull
    seconds: float = 0
    megabytes: float = 0
    stdout: pathlib.Path = None

    def run_once(self):
        words = [shutil.which(self.command[0]), *map(str, self.command[1:])]
        done = subprocess.run([BUILD / "measure", self.stdin, self.stdout, *words],
                              capture_output=True, text=True, check=True)
        seconds, kilobytes, status = done.stdout.split()
        assert status == "0", f"{self.command}: exit {status}: {done.stderr}"
        self.megabytes = max(self.megabytes, int(kilobytes) * 1024 / 1e6)
        return float(seconds)

    def text(self):
        return self.stdout.read_text()


def race(*jobs, budget=3.0):
    """Runs the jobs in turn, for at least three rounds and then for about `budget` seconds."""
    times = [[] for _ in jobs]
    while len(times[0]) < 3 or (sum(map(sum, times)) < budget and len(times[0]) < 301):
        for index, job in enumerate(jobs):
            job.stdout = WORK / f"output-{index}"
            times[index].append(job.run_once())
    for job, samples in zip(jobs, times):
        job.seconds = statistics.median(samples)
    return jobs


def seconds_within(command, limit):
    """The time of one run; infinity if it fails or passes the limit."""
    start = time.monotonic()
    try:
        subprocess.run(map(str, command), capture_output=True, timeout=limit, check=True)
    except subprocess.SubprocessError:
        return float("inf")
    return time.monotonic() - start


def duration(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 1 else f"{seconds:.3g} s"


def show(work, ours, result, target=None, met=True):
    """Prints one line: the work, our time and memory, the comparison, and the verdict."""
    verdict = f"  [{target}: {'met' if met else 'MISSED'}]" if target else ""
    print(f"{work:<46} {duration(ours.seconds):>9} {ours.megabytes:5.0f} MB  {result}{verdict}",
          flush=True)


def show_ratio(work, ours, name, theirs, least=None, most_megabytes=None):
    """Prints how many times faster we are than a peer that took `theirs` seconds."""
    ratio = theirs / ours.seconds
    targets = [f"{least:.3g}x"] if least else []
    targets += [f"{most_megabytes:.0f} MB"] if most_megabytes else []
    met = ratio >= (least or 0) and ours.megabytes <= (most_megabytes or ours.megabytes)
    show(work, ours, f"{ratio:.3g}x {name} ({duration(theirs)})", ", ".join(targets), met)
    return ratio
