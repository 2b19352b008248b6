"""Mastermind: scoring beside cut, one game beside cat, and whole trees beside mmstrat.

MMSTRAT is the path of mmstrat.
"""

import csv
import itertools
import json
import os
import pathlib
import subprocess

from harness import WORK, Job, benchmark, peer, race, show, show_ratio

VECTORS = pathlib.Path(__file__).parent.parent / "vectors"
CODES = ["".join(pegs) for pegs in itertools.product("RBJVOG", repeat=4)]
PEER_NAMES = {"knuth": "minmax", "expected": "minavg"}


def rows(name):
    with open(VECTORS / f"mastermind-{name}.tsv", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def size(row):
    return f"{row['pegs']}x{row['colors']}"


def tree_command(row):
    words = ["mm-tree", "--strategy", row.get("strategy", "optimal"),
             "--pegs", row["pegs"], "--colors", row["colors"]]
    words += ["--no-repeat"] if row["repeats"] == "no" else []
    words += ["--consistent"] if row["guesses"] == "consistent" else []
    return words + (["--max-depth", row["max_depth"]] if row.get("max_depth", "-") != "-" else [])


def check_report(row, command, environment=None):
    """Runs a command that prints a summary, and compares that with the row."""
    text = subprocess.run(command, env=environment, capture_output=True, text=True,
                          check=True).stdout
    report = dict(line.split(" ", 1) for line in text.splitlines())
    for key in row.keys() & {"secrets", "total", "worst", "histogram"}:
        assert report[key] == row[key], f"{command}: {key} is {report[key]}, not {row[key]}"


def verify(row, job):
    check_report(row, ["mm-tree", "--verify", job.stdout])


def search(strategy, pegs, colors, *options):
    return ["mm-tree", "--strategy", strategy, "--pegs", pegs, "--colors", colors, *options]


def run_once(command):
    """For work that is too long to repeat."""
    job = Job(command, stdout=WORK / "output-0")
    job.seconds = job.run_once()
    return job


def verified_total(job):
    summary = subprocess.run(["mm-tree", "--verify", job.stdout, "--json"], capture_output=True,
                             check=True).stdout
    return json.loads(summary)["total"]


def beside_mmstrat(row):
    strategy = row.get("strategy", "optimal")
    theirs = Job([peer("mmstrat", "MMSTRAT"), "-r", f"p{row['pegs']}c{row['colors']}r",
                  "-s", PEER_NAMES.get(strategy, strategy), "-mt", "2", "-q"])
    ours = Job(tree_command(row))
    race(ours, theirs)
    verify(row, ours)
    show_ratio(f"mm-tree {size(row)} {strategy}", ours, "mmstrat", theirs.seconds, least=10)


def naive_reply(secret, guess):
    black = sum(a == b for a, b in zip(secret, guess))
    matches = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return f"{black} {matches - black}"


def check_game(secret, transcript):
    lines = transcript.splitlines()
    for line in lines:
        guess, reply = line.split(" ", 1)
        assert reply == naive_reply(secret, guess), line
    assert lines[-1].startswith(secret)


@benchmark
def score_all_pairs():
    pairs = WORK / "pairs.txt"
    pairs.write_text("".join(f"{a} {b}\n" for a in CODES for b in CODES))
    ours, cut = race(Job(["mm-score"], pairs), Job(["cut", "-d", " ", "-f1"], pairs))
    assert ours.text() == "".join(f"{naive_reply(a, b)}\n" for a in CODES for b in CODES)
    show_ratio("mm-score, all 1296² pairs", ours, "cut", cut.seconds, least=1, most_megabytes=10)


@benchmark
def one_game():
    small = WORK / "small.txt"
    small.write_text("RBJV\n")
    ours, cat = race(Job(["mm-solve", "RBJV"]), Job(["cat", small]))
    check_game("RBJV", ours.text())
    show_ratio("mm-solve RBJV", ours, "cat", cat.seconds, least=1 / 3)


@benchmark
def every_game():
    secrets = WORK / "secrets.txt"
    secrets.write_text("".join(f"{code}\n" for code in CODES))
    ours, = race(Job(["mm-solve"], secrets), budget=1)
    guesses = sum(not line.startswith("%%") for line in ours.text().splitlines())
    assert guesses == 5801, guesses
    show("mm-solve, all 1296 secrets", ours, f"{guesses} guesses")


@benchmark
def large_game():
    ours, = race(Job(["mm-solve", "--colors", "9", "952717"]))
    check_game("952717", ours.text())
    show("mm-solve, 6 pegs and 9 colours", ours, f"{len(ours.text().splitlines())} guesses",
         "5 s, 100 MB", ours.seconds < 5 and ours.megabytes < 100)


@benchmark
def heuristic_trees():
    for row in rows("heuristics"):
        if size(row) == "5x8" and row["strategy"] != "simple":
            beside_mmstrat(row)


@benchmark
def optimal_trees():
    for row in rows("optimal"):
        if size(row) in ("5x5", "4x7"):
            beside_mmstrat(row)


@benchmark
def vectors():
    """Not timed: every heuristic row on each kernel and thread count, and the proofs up to 4x7."""
    kernels = [level for level in ("baseline", "avx2", "avx512")
               if subprocess.run(["mm-gen"], env={**os.environ, "LUDIX_CPU": level},
                                 capture_output=True, check=False).returncode == 0]
    for row, kernel, threads in itertools.product(rows("heuristics"), kernels, "123"):
        check_report(row, [*tree_command(row), "--summary", "-j", threads],
                     {**os.environ, "LUDIX_CPU": kernel})
    for row in rows("optimal"):
        if size(row) not in ("4x10", "4x8"):
            subprocess.run([*tree_command(row), "-o", WORK / "proved.tree"], check=True)
            check_report(row, ["mm-tree", "--verify", WORK / "proved.tree"])
    print(f"mm-tree: every vector matches, on {', '.join(kernels)}", flush=True)


@benchmark
def deep_trees():
    """Within 0.1% of the least total, in a tenth of the time that 1.0 took to prove it."""
    for pegs, colors, least, seconds in (4, 9, 34666, 0.8), (5, 6, 36721, 3.1), (4, 10, 55632, 4.3):
        ours, = race(Job(search("deep", pegs, colors)))
        total = verified_total(ours)
        show(f"mm-tree {pegs}x{colors} deep", ours, f"total {total}, {total / least - 1:.3%} above",
             f"0.1%, {seconds} s", total <= least * 1.001 and ours.seconds <= seconds)


@benchmark
def deep_without_whites():
    """Four times the secrets may cost 64 times the time; a search that misses symmetries takes
    thousands of times as long."""
    for pegs, colors in (2, 18), (3, 12):
        small, large = race(*(Job(search("deep", pegs, count, "--replies", "black"))
                              for count in (colors, round(colors * 4 ** (1 / pegs)))))
        total = verified_total(large)
        show(f"mm-tree {pegs} pegs deep, black only, 4 times the secrets", large,
             f"total {total}, {large.seconds / small.seconds:.0f} times as long", "64 times, 2 s",
             large.seconds <= min(64 * small.seconds, 2))


@benchmark
def super_mastermind():
    ours = run_once(search("deep", 5, 8))
    total = verified_total(ours)
    show("mm-tree 5x8 deep", ours, f"total {total}", "178500, 120 s",
         total <= 178500 and ours.seconds <= 120)
    ours = run_once(search("optimal", 5, 8, "--consistent", "--first", "RBBJJ"))
    assert verified_total(ours) == 179929
    show("mm-tree 5x8 optimal, consistent", ours, "total 179929", "40 s, 500 MB",
         ours.seconds <= 40 and ours.megabytes <= 500)


@benchmark
def record_proofs():
    for pegs, colors, least in (5, 6, 36721), (4, 10, 55632):
        ours, = race(Job(search("optimal", pegs, colors)), budget=0)
        assert verified_total(ours) == least
        show(f"mm-tree {pegs}x{colors} optimal", ours, f"total {least}", "10 s", ours.seconds <= 10)


@benchmark
def long_proofs():
    for row in rows("optimal"):
        if size(row) in ("4x10", "4x8"):
            ours, = race(Job(tree_command(row)), budget=0)
            verify(row, ours)
            name = "Bulls and Cows" if row["repeats"] == "no" else size(row)
            show(f"mm-tree {name} optimal", ours, f"total {row['total']}")
