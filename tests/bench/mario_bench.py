"""Levels a second at 40x4, in flat memory."""

import subprocess

from harness import WORK, Job, benchmark, race, show

COUNT = 200_000
LEAST_RATE = 100_000
MOST_MEGABYTES = 10


def show_rate(work, job):
    rate = COUNT / job.seconds
    show(work, job, f"{rate:,.0f} levels a second", f"{LEAST_RATE:,}, {MOST_MEGABYTES} MB",
         rate >= LEAST_RATE and job.megabytes < MOST_MEGABYTES)


def generator(difficulty):
    return ["mario-gen", "-d", str(difficulty), "--seed", "1", "--count", str(COUNT)]


@benchmark
def generate():
    for difficulty in (1, 2, 3):
        job, = race(Job(generator(difficulty)), budget=1)
        checked = subprocess.run(["mario-score", "--check", job.stdout], capture_output=True,
                                 check=True)
        assert len(checked.stdout.split()) == COUNT
        show_rate(f"mario-gen -d {difficulty}, {COUNT:,} levels", job)
        job.stdout.unlink()


@benchmark
def score():
    levels = WORK / "levels.txt"
    subprocess.run([*generator(3), "-o", levels], check=True)
    job, = race(Job(["mario-score", levels]), budget=1)
    table = subprocess.run(["mario-score", "--explain", "--tsv", levels], capture_output=True,
                           text=True, check=True).stdout.splitlines()[1:]
    sums = [sum(map(int, row.split("\t")[1:-2])) for row in table]
    assert len(sums) == COUNT and list(map(int, job.text().split())) == sums
    show_rate(f"mario-score, {COUNT:,} levels", job)
    levels.unlink()
