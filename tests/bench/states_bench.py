"""Cells of more than two states, beside bgolly. $BGOLLY and $GOLLY_PATTERNS may name Golly 5's."""

import re
import statistics
import subprocess

from harness import WORK, Absent, Job, benchmark, peer, race, seconds_within, show_ratio
from life_bench import PATTERNS, pattern, require_same_cells, shell, step
from sweep_bench import TOO_LONG, WORTH_TIMING

RULES = PATTERNS.parent / "Rules"


def bgolly(algorithm, generations, path, *options):
    return Job([peer("bgolly", "BGOLLY"), "-a", algorithm, "-s", f"{RULES}/", "-m", generations,
                "-i", generations, *options, path])


@benchmark
def generations_torus():
    for name in ("BriansBrain", "StarWars"):
        path, result = WORK / f"{name}.rle", WORK / "golly.rle"
        shell(f"life-gen --rule {name} --size 512x512 --seed 1 -o {path}")
        ours, golly = race(step(200, path),
                           bgolly("Generations", 200, path, "-q", "-q", "-o", result))
        require_same_cells(ours.stdout, result)
        show_ratio(f"512x512 torus soup, 200 of {name}", ours, "bgolly", golly.seconds, 100)


def against_rule_loader(path, power):
    ours, golly = race(step(2**power, path, "--population", "--rules", RULES),
                       bgolly("RuleLoader", 2**power, path), budget=1)
    assert ours.text().strip() == golly.text().split()[-1].replace(",", "")
    return show_ratio(f"{path.name[:38]}, 2^{power}", ours, "bgolly", golly.seconds, 1)


def has_rule_file(path):
    text = subprocess.run(["gzip", "-dcf", path], capture_output=True, check=False).stdout
    found = re.search(rb"(?m)(?:^x.*rule = |^#R |^#GOLLY )([\w-]+)", text)
    return found and not found[1].endswith(b"History") and (
        b"\n@RULE" in text or (RULES / f"{found[1].decode()}.rule").exists())


@benchmark
def rule_tables():
    """Every pattern that has a rule file. One that takes bgolly too long goes less far."""
    ratios = {}
    files = sorted(path for path in PATTERNS.rglob("*.*") if path.suffix != ".zip")
    for path in filter(has_rule_file, files):
        power = 16
        while power > 0 and (seconds := seconds_within(
                bgolly("RuleLoader", 2**power, path).command, TOO_LONG)) > TOO_LONG:
            power -= 3
        if seconds > WORTH_TIMING:
            ratios[path.name, power] = against_rule_loader(path, power)
    if not ratios:
        raise Absent("Golly's patterns are absent; set GOLLY_PATTERNS")
    whole = [ratio for (_, power), ratio in ratios.items() if power == 16]
    for label, values in ("at 2^16", whole), ("in all", ratios.values()):
        print(f"{len(values)} patterns {label}: {statistics.geometric_mean(values):.3g}x bgolly in "
              f"the geometric mean, and {min(values):.3g}x at worst", flush=True)


@benchmark
def wireworld_computer():
    against_rule_loader(pattern("primes.mc"), 24)
