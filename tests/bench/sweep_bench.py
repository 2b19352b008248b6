"""All of Golly's two-state patterns beside bgolly. $BGOLLY and $GOLLY_PATTERNS name Golly 5's.

No file is picked: one counts if the quicker of QuickLife and HashLife takes 0.15 to 3 s on it.
"""

import json
import pathlib
import statistics
import subprocess

from harness import WORK, Absent, Job, benchmark, peer, race, seconds_within, show_ratio
from life_bench import PATTERNS, step

WORTH_TIMING, TOO_LONG = 0.15, 3  # seconds of bgolly
GROUPS = {"Non-Totalistic": (3, 1), "Life, Life-Like, HashLife": (8, 1.5)}  # mean, worst at 2^16


def bgolly(algorithm, path, *options):
    return [peer("bgolly", "BGOLLY"), "-a", algorithm, *map(str, options), str(path)]


def last_line(text):
    """The generation and the population, as bgolly prints them."""
    return [int(word.strip(":").replace(",", "")) for word in text.split()[-2:]]


def quicker_bgolly(path, power):
    """Its command, or None if the pattern does not count."""
    start = subprocess.run(bgolly("HashLife", path, "-m", 0), capture_output=True, text=True,
                           check=False)
    if start.returncode != 0:
        return None
    best, seconds = None, TOO_LONG
    for algorithm in ("HashLife", "QuickLife"):
        command = bgolly(algorithm, path, "-i", 2**power, "-m",
                         last_line(start.stdout)[0] + 2**power)
        if seconds > WORTH_TIMING and (taken := seconds_within(command, seconds)) < seconds:
            best, seconds = command, taken
    return best if seconds > WORTH_TIMING else None


def counted(group, power):
    """bgolly's command for each pattern. Finding them takes minutes, so they are kept."""
    folders = [PATTERNS / name for name in group.split(", ")]
    if not all(folder.is_dir() for folder in folders):
        raise Absent(f"Golly's {group} is absent; set GOLLY_PATTERNS")
    kept = WORK / f"sweep-{folders[0].name}-{power}.json"
    if not kept.exists():
        paths = sorted(path for folder in folders for path in folder.rglob("*.*")
                       if path.suffix in (".rle", ".lif", ".mc", ".gz"))
        kept.write_text(json.dumps([command for path in paths
                                    if (command := quicker_bgolly(path, power))]))
    return json.loads(kept.read_text())


def population(power, path, *options):
    return step(2**power, path, "--population", *options)


def against(command, power):
    ours, golly = race(population(power, command[-1]), Job(command), budget=1)
    assert int(ours.text().split()[0]) == last_line(golly.text())[1], command
    name = pathlib.Path(command[-1]).name
    ratio = show_ratio(f"  {name[:44]}", ours, command[2], golly.seconds)
    return ratio, name, ours.megabytes, golly.megabytes


def sweep(power):
    for group, targets in GROUPS.items():
        rows = sorted(against(command, power) for command in counted(group, power))
        if not rows:
            continue
        ratios, names, ours, theirs = zip(*rows)
        mean = statistics.geometric_mean(ratios)
        least_mean, least = targets if power == 16 else (1, 1)
        met = mean >= least_mean and ratios[0] >= least
        print(f"{group}, 2^{power}: {len(rows)} patterns, {mean:.3g}x in the mean, "
              f"{ratios[0]:.3g}x at worst ({names[0]}), {sum(ratio < 1 for ratio in ratios)} "
              f"slower; at most {max(ours):.0f} MB (bgolly {max(theirs):.0f})  "
              f"[{least_mean}x, {least}x: {'met' if met else 'MISSED'}]", flush=True)


@benchmark
def near():
    sweep(10)


@benchmark
def middle():
    sweep(16)


@benchmark
def far():
    sweep(24)


@benchmark
def engine_choice():
    """An engine that takes twice as long as auto on its first run is left out."""
    shares = []
    for command in (command for group in GROUPS for command in counted(group, 16)):
        auto, *forced = (population(16, command[-1], "--engine", engine)
                         for engine in ("auto", "tiles", "hash", "stream", "dense"))
        limit = 2 * seconds_within(auto.command, 60)
        race(auto, *(forced := [job for job in forced
                                if seconds_within(job.command, limit) < limit]), budget=0.5)
        assert len({job.text() for job in (auto, *forced)}) == 1
        best = min(auto, *forced, key=lambda job: job.seconds) if forced else auto
        shares.append(auto.seconds / best.seconds)
        if shares[-1] > 1.3:
            print(f"  {pathlib.Path(command[-1]).name[:44]:<44} {shares[-1]:.2f} of the time of "
                  f"{best.command[-2]}", flush=True)
    within = sum(share <= 1.3 for share in shares)
    print(f"auto is within 1.3 of the best engine on {within} of {len(shares)} patterns, and "
          f"{max(shares):.2f} at worst  "
          f"[19 in 20: {'met' if within >= 0.95 * len(shares) else 'MISSED'}]", flush=True)
