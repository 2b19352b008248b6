"""Life's far futures beside lifelib. `ONLY=far_bench.quick` takes under a minute.

$LIFELIB is a program around lifelib: given `hash` or `stream`, a macrocell file and a number of
generations, it prints the population modulo 1,000,000,007.
$LARGE_PATTERNS is the folder res/very_large_patterns of gol_engines.
"""

import collections
import gzip
import os
import pathlib
import subprocess
import time

from harness import WORK, Absent, Job, benchmark, duration, peer, race, show, show_ratio
from life_bench import PATTERNS, step

TARGETS = {"stream": ("StreamLife", 2.5), "hash": ("HashLife", 3)}


def pattern(name):
    """As a plain macrocell file, since lifelib reads no other."""
    folders = [os.environ.get("LARGE_PATTERNS"), PATTERNS]
    found = [path for folder in folders if folder
             for path in sorted(pathlib.Path(folder).rglob(f"{name}.mc*"))]
    if not found:
        raise Absent(f"{name}.mc is absent; set LARGE_PATTERNS and GOLLY_PATTERNS")
    data = found[0].read_bytes()
    path = WORK / f"{name}.mc"
    path.write_bytes(gzip.decompress(data) if found[0].suffix == ".gz" else data)
    return path


def population(name, power, *options):
    return step(f"2^{power}", pattern(name), "--population", *options)


def against_lifelib(name, power, algorithm):
    lifelib = Job([peer("lifelib-driver", "LIFELIB"), algorithm, pattern(name), 2**power])
    ours, alone, theirs = race(population(name, power), population(name, power, "-j", 1), lifelib)
    assert ours.text() == alone.text()
    assert int(ours.text()) % 1_000_000_007 == int(theirs.text())
    label, least = TARGETS[algorithm]
    show_ratio(f"{name[:36]}, 2^{power}", ours, label, theirs.seconds, least, theirs.megabytes)
    show_ratio("  the same", ours, "-j 1", alone.seconds, 1.5)


def against_forced(name, power, engines=("hash", "stream")):
    """`engines` leaves out one that would take many times as long."""
    auto, *forced = race(*(population(name, power, "--engine", engine)
                           for engine in ("auto", *engines)))
    assert len({job.text() for job in (auto, *forced)}) == 1
    seconds, best = min((job.seconds, engine) for job, engine in zip(forced, engines))
    show(f"auto: {name[:32]}, 2^{power}", auto,
         f"{auto.seconds / seconds:.2f} of the time of {best} ({duration(seconds)})", "1.3",
         auto.seconds <= 1.3 * seconds)


@benchmark
def quick():
    against_lifelib("10hd-demonoid-c12700", 18, "stream")
    against_lifelib("metacatacryst", 32, "hash")


@benchmark
def streams():
    against_lifelib("0hd-demonoid-p438852", 20, "stream")
    against_lifelib("linear-propagator-p237228340", 24, "stream")
    against_lifelib("linear-propagator-p237228340", 27, "stream")


@benchmark
def hashlife():
    against_lifelib("phi", 28, "hash")
    against_lifelib("pi", 30, "hash")
    against_lifelib("caterpillar", 8, "hash")
    against_lifelib("demonoid-c512-hashlife-friendly", 20, "hash")


@benchmark
def engine_choice():
    against_forced("10hd-demonoid-c12700", 18, ["stream"])
    against_forced("0hd-demonoid-p438852", 18, ["stream"])
    against_forced("linear-propagator-p237228340", 25, ["stream"])
    against_forced("demonoid-c512-hashlife-friendly", 18)
    against_forced("pi", 28)
    against_forced("metacatacryst", 30)


@benchmark
def threads_beside_a_busy_core():
    with subprocess.Popen(["sh", "-c", "while :; do :; done"]) as busy:
        try:
            for name, power in (("10hd-demonoid-c12700", 18), ("pi", 30), ("caterpillar", 8)):
                both, one = race(population(name, power), population(name, power, "-j", 1),
                                 budget=30)
                assert both.text() == one.text()
                show_ratio(f"{name}, a core kept busy", both, "-j 1", one.seconds, 0.95)
        finally:
            busy.kill()


def require_agreement(path, generations, direct=()):
    """Returns those of the `direct` engines that could hold the pattern."""
    cells = {}
    for engine in ("hash", "stream", "auto", *direct):
        run = subprocess.run(["life-step", "-n", str(generations), "--engine", engine, "--to", "mc",
                              "--max-memory", "1G", path],
                             capture_output=True, check=engine not in direct)
        if run.returncode != 2:
            cells[engine] = run.stdout
    assert len(set(cells.values())) == 1, f"the engines differ on {path.name} at {generations}"
    return set(cells) & set(direct)


@benchmark
def engines_agree():
    """Each pattern goes a short way on every engine, and then for a second or so on the others."""
    folder = os.environ.get("LARGE_PATTERNS")
    if not folder:
        raise Absent("the very large patterns are absent; set LARGE_PATTERNS")
    held = collections.Counter()
    names = sorted(path.name.partition(".mc")[0] for path in pathlib.Path(folder).glob("*.mc*"))
    for path in map(pattern, names):
        held.update(require_agreement(path, 43, ("tiles", "dense")))
        deadline = time.monotonic() + 1
        for power in range(8, 32, 2):
            if time.monotonic() < deadline:
                require_agreement(path, 2**power)
    print(f"the engines agree on {len(names)} very large patterns; tiles hold {held['tiles']} "
          f"of them, and dense {held['dense']}", flush=True)
