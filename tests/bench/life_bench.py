"""Life beside bgolly, lifealg ($LIFEALG), cat and tr. Soups are 50% random."""

import math
import os
import pathlib
import re
import subprocess

from harness import WORK, Absent, Job, benchmark, duration, peer, race, show, show_ratio

PATTERNS = pathlib.Path(os.environ.get("GOLLY_PATTERNS", "/usr/share/golly/Patterns"))


def pattern(name):
    found = sorted(PATTERNS.rglob(name))
    if not found:
        raise Absent(f"Golly's {name} is absent; set GOLLY_PATTERNS to its folder of patterns")
    return found[0]


def shell(command):
    return subprocess.run(command, shell=True, check=True, capture_output=True, text=True).stdout


def soup(size, name="txt", conversion=""):
    """A torus as a grid, or the same cells as life-step converts them."""
    path = WORK / f"soup-{size}.{name}"
    if not path.exists():
        convert = f"| life-step -n 0 {conversion}" if conversion else ""
        shell(f"life-gen --size {size} --seed 1 {convert} -o {path}")
    return path


def plane_soup(size):
    return soup(size, "plane.rle", "--topology plane --bare")


def population(path):
    return int(shell(f"life-step -n 0 --population {path}"))


def require_same_cells(ours, theirs):
    """Compares cells up to position, which bgolly does not write to an RLE file."""
    texts = []
    for path in (ours, theirs):
        lines = shell(f"life-step -n 0 --to rle --bare {path}").splitlines()
        texts.append([line for line in lines if not line.startswith(("#", "x"))])
    assert texts[0] == texts[1], f"{ours} and {theirs} differ"


def bgolly(algorithm, generations, path, result):
    return Job([peer("bgolly"), "-q", "-q", "-a", algorithm, "-m", generations, "-i", generations,
                "-o", result, path])


def step(generations, path, *options):
    return Job(["life-step", "-n", generations, *options, path])


class Avx23(Job):
    """Timed by lifealg's own clock, for stepping alone. Its board has edges and its own soup."""

    def run_once(self):
        super().run_once()
        return float(re.search(r" time (\S+)", self.text())[1])


def avx23(side, generations):
    return Avx23([peer("lifealgo", "LIFEALG"), "-w", side, "-h", side, "-r", "-m", generations,
                  "-i", generations, "avx23"])


def require_dense_result(job, path, generations, rule="Life"):
    """Too large for bgolly in a benchmark's time: checked in two legs on the baseline kernel."""
    leg = f"LUDIX_CPU=baseline life-step -j 1 --rule {rule}"
    shell(f"{leg} -n 7 {path} | {leg} -n {generations - 7} | cmp - {job.stdout}")


@benchmark
def classroom_grid():
    grid = soup("40x30")
    ours, cat = race(step(100, grid), Job(["cat", grid]))
    shell(f"life-step -n 100 --engine hash {grid} | cmp - {ours.stdout}")
    show_ratio("40x30 grid, 100 generations", ours, "cat", cat.seconds, 1 / 1.5)


@benchmark
def grid_text():
    grid = soup("4096x4096")
    ours, tr = race(Job(["life-step"], grid), Job(["tr", ".O", "O."], grid))
    shell(f"life-step --engine tiles {grid} | cmp - {ours.stdout}")
    show_ratio("4096x4096 grid text, 1 generation", ours, "tr", tr.seconds, 1)


@benchmark
def torus_1024():
    path, result = soup("1024x1024", "torus.rle", "--to rle"), WORK / "golly.rle"
    ours, golly = race(step(1000, path), bgolly("QuickLife", 1000, path, result))
    require_same_cells(ours.stdout, result)
    show_ratio("1024x1024 torus soup, 1,000 generations", ours, "bgolly", golly.seconds, 120)


@benchmark
def torus_4096():
    grid = soup("4096x4096")
    twice = Job(["sh", "-c", 'for _ in 1 2; do life-step -j 1 -n 4000 "$0" >/dev/null & done; wait', grid])
    one, both, twice, theirs = race(step(4000, grid, "-j", 1), step(4000, grid), twice,
                                    avx23(4096, 4000), budget=20)
    assert one.text() == both.text()
    require_dense_result(both, grid, 4000)
    show_ratio("4096x4096 torus soup, 4,000 generations, -j 1", one, "avx23", theirs.seconds, 2)
    show_ratio("  the same, all cores", both, "avx23", theirs.seconds, 3.5)
    show("  two runs of -j 1 side by side", twice,
         f"two cores do {2 * one.seconds / twice.seconds:.2f} times the work of one")


@benchmark
def torus_16384():
    grid = soup("16384x16384")
    ours, theirs = race(step(1000, grid), avx23(16384, 1000))
    require_dense_result(ours, grid, 1000)
    show_ratio("16384x16384 torus soup, 1,000 generations", ours, "avx23", theirs.seconds, 3.5,
               16384**2 * 3 / 8e6 + 20)


@benchmark
def other_rules():
    grid = soup("4096x4096")
    rules = ["Life", "B36/S23", "B3678/S34678", "B368/S245"]
    life, *others = race(*(step(1000, grid, "--rule", rule) for rule in rules))
    for rule, job, least in zip(rules[1:], others, (0.5, 0.5, None)):
        require_dense_result(job, grid, 1000, rule)
        show_ratio(f"4096x4096 torus soup, 1,000 of {rule}", job, "Life", life.seconds, least)


@benchmark
def non_totalistic_torus():
    for rule in ("B3/S2-i34q", "B2-a/S12"):
        path = soup("1024x1024", f"{rule[:2]}.rle", f"--to rle --rule {rule}")
        result = WORK / "golly.rle"
        ours, golly = race(step(1000, path), bgolly("QuickLife", 1000, path, result))
        require_same_cells(ours.stdout, result)
        show_ratio(f"1024x1024 torus soup, 1,000 of {rule}", ours, "bgolly", golly.seconds, 40)


@benchmark
def non_totalistic_far():
    """QuickLife would take years."""
    for name in ("pondpuffer-spaceship.rle", "p8256c4dirtyrake.rle", "intergalactic-cruise-ship-factory.rle",
                 "rr14gun.rle", "horiship-guns.rle", "infinite-binary-ruler-generator.rle"):
        against_bgolly(f"{name[:36]}, 2^40", pattern(name), 2**40, ["HashLife"], 2)


@benchmark
def fates():
    path = WORK / "small-soups.rle"
    shell(f"life-gen --size 16x16 --topology plane --to rle --count 100 --seed 1 -o {path}")
    fates, cells = race(Job(["life-run", "--summary", path]), step(10000, path))
    shell(f"life-run --summary --engine hash {path} | cmp - {fates.stdout}")
    show_ratio("the fates of 100 soups of 16x16", fates, "life-step", cells.seconds, 1 / 5)


@benchmark
def threads_beside_a_busy_core():
    with subprocess.Popen(["sh", "-c", "while :; do :; done"]) as busy:
        try:
            for path, generations in ((soup("4096x4096"), 2000), (soup("8192x8192"), 1000),
                                      (plane_soup("1024x1024"), 30000)):
                both, one = race(step(generations, path), step(generations, path, "-j", 1))
                assert both.text() == one.text()
                show_ratio(f"{path.name}, a core kept busy", both, "-j 1", one.seconds, 0.95)
        finally:
            busy.kill()


def against_bgolly(work, path, generations, algorithms, least, same_memory=False):
    form = "mc" if ".mc" in path.name or algorithms == ["HashLife"] else "rle"
    result = WORK / f"golly.{form}"
    ours, *theirs = race(step(generations, path, "--to", form),
                         *(bgolly(algorithm, generations, path, result) for algorithm in algorithms), budget=8)
    if population(result) < 10**8:
        require_same_cells(ours.stdout, result)
    assert population(ours.stdout) == population(result)
    best = min(theirs, key=lambda job: job.seconds)
    return show_ratio(work, ours, "bgolly", best.seconds, least, best.megabytes if same_memory else None)


def against_ulifelib(path, generations):
    bare = WORK / "bare.rle"
    shell(f"life-step -n 0 --bare --to rle {path} -o {bare}")
    lifealg = peer("lifealgo", "LIFEALG")
    ours, theirs = race(step(generations, path),
                        Job([lifealg, "-f", bare, "-m", generations, "-i", generations, "ulifelib"]))
    assert f"Final pop is {population(ours.stdout)} " in theirs.text()
    show_ratio("  the same", ours, "ulifelib", theirs.seconds, 1)


@benchmark
def plane_soup_1024():
    path = plane_soup("1024x1024")
    against_bgolly("1024x1024 soup on the plane, 30,000", path, 30000, ["QuickLife"], 4)
    against_ulifelib(path, 30000)


@benchmark
def lidka():
    path = pattern("lidka-predecessor.rle")
    against_bgolly("lidka-predecessor.rle, 29,056", path, 29056, ["QuickLife", "HashLife"], 3)
    against_ulifelib(path, 29056)


FAR_FUTURES = {"Turing-Machine-3-state.rle": 20, "metapixel-galaxy.mc.gz": 20, "metacatacryst.mc": 32,
               "demonoid-c512-hashlife-friendly.mc.gz": 20}


@benchmark
def far_futures():
    ratios = [against_bgolly(f"{name}, 2^{power}", pattern(name), 2**power, ["HashLife"], 2, True)
              for name, power in FAR_FUTURES.items()]
    mean = math.prod(ratios) ** (1 / len(ratios))
    print(f"  geometric mean {mean:.3g}x  [3x: {'met' if mean >= 3 else 'MISSED'}]")


@benchmark
def breeder():
    ours, = race(step("2^40", pattern("breeder.lif"), "--population"))
    assert ours.text() == "1574122161887697318401\n"
    show("breeder.lif, 2^40, population", ours, "", "1 s", ours.seconds < 1)


def against_forced(path, generations, engines):
    """`engines` leaves out those that would take minutes."""
    auto, *forced = race(*(step(generations, path, "--population", "--engine", engine)
                           for engine in ["auto", *engines]), budget=1.5)
    assert len({job.text() for job in (auto, *forced)}) == 1
    best = min(forced, key=lambda job: job.seconds)
    name = engines[forced.index(best)]
    show(f"auto: {path.name[:28]}, {generations}", auto,
         f"{auto.seconds / best.seconds:.2f} of the time of {name} ({duration(best.seconds)})", "1.3",
         auto.seconds <= 1.3 * best.seconds)


@benchmark
def engine_choice():
    against_forced(plane_soup("1024x1024"), 30000, ["tiles", "hash"])
    against_forced(plane_soup("1024x1024"), 1000, ["dense", "tiles", "hash"])
    against_forced(plane_soup("4096x4096"), 2000, ["dense", "tiles"])
    against_forced(pattern("lidka-predecessor.rle"), 29056, ["tiles", "hash"])
    for name, power in FAR_FUTURES.items():
        against_forced(pattern(name), f"2^{power}", ["hash"])


@benchmark
def engine_choice_elsewhere():
    aged = soup("1024x1024", "aged.rle", "--topology plane --to rle | life-step -n 2000")
    against_forced(aged, 2000, ["tiles", "hash"])
    for name, generations in (("iwona.rle", 30000), ("twinprimes.rle", 10000), ("puffer-train.rle", 20000),
                              ("Cordership-gun-p784.rle", 10000),
                              ("Unit-Life-Deep-Cell.rle", 10000), ("p90-rake-factory.rle", 5000),
                              ("acorn.lif", 6000), ("stargate.rle", 800)):
        against_forced(pattern(name), generations, ["tiles", "hash"])
