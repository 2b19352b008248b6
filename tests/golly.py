"""Compares life-step with Golly's bgolly: `make test-golly`.

Each pattern of Golly's collection, and random ones in every bounded universe and kind of
rule, must give the same rule, generation and cells, in the same place. bgolly must also open what
life-step writes. Results are macrocell files, which this script reads by itself; where only
QuickLife runs a rule, they are RLE files, which have no place.
"""

import base64
import collections
import concurrent.futures
import os
import pathlib
import random
import re
import shutil
import sys

import support

GOLLY = pathlib.Path(os.environ.get("GOLLY_DIR", "/usr/share/golly"))
BGOLLY = os.environ.get("BGOLLY", "bgolly")
RULES_OPTION = f"--rules={GOLLY}/Rules"
GENERATIONS = [int(n) for n in os.environ.get("GOLLY_GENERATIONS", "0 1 64 1000").split()]
LARGEST_RLE = 500_000  # live cells; beyond that, only the macrocell output is reopened

# The only patterns that may be refused.
REFUSED = re.compile("Larger than Life|von Neumann's constructor")

LETTERS = ("", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce", "")

SUFFIXES = ("P{w},{h}", "T{w},{h}", "T{w}+1,{h}", "T{w}-3,{h}", "T{w},{h}+2", "T{w},{h}-1",
            "K{w}*,{h}", "K{w},{h}*", "K{w}*+1,{h}", "K{w},{h}*+1", "K{w}*-2,{h}", "C{w},{h}",
            "S{w}", "T0,{h}", "T{w},0", "P0,{h}", "P{w},0")
SIZES = ((4, 3), (5, 6), (8, 8), (64, 7), (66, 65))
RULES = ("B3/S23", "B1357/S02468")  # under the second, any wrong neighbour shows at once
STATES = {"02468/1357/5": 5, "LifeHistory": 7, "WireWorld": 4, "Langtons-Ant": 10, "Ed-rep": 7}


def leaf_cells(line):
    rows = line.replace(".", "0").replace("*", "1").split("$")
    return sum(int(row[::-1], 2) << 8 * y for y, row in enumerate(rows) if row)


def read_macrocell(text):
    """The rule, the generation, and a digest of where the cells of each state are."""
    rule, generation = "B3/S23", 0
    digests, quarters_of, level = [0], {0: (0, 0, 0, 0)}, 0

    def join(quarters):
        digest = hash(tuple(map(str, quarters))) if any(quarters) else 0
        quarters_of[digest] = quarters
        return digest

    for line in text.splitlines()[1:]:
        if line.startswith("#R"):
            rule = line[2:].strip()
        elif line.startswith("#G"):
            generation = int(line[2:])
        elif line[0] in ".*$":
            digests.append(leaf_cells(line))
        elif line[0] != "#":
            level, *numbers = map(int, line.split())
            digests.append(join(numbers if level == 1 else [digests[n] for n in numbers]))

    # Roots differ by their empty borders, so pad every one to the same size.
    root = digests[-1]
    for _ in range(level, 70):
        nw, ne, sw, se = quarters_of[root]
        root = join([join([0, 0, 0, nw]), join([0, 0, ne, 0]),
                     join([0, sw, 0, 0]), join([se, 0, 0, 0])])
    return re.sub("^Life(:|$)", r"B3/S23\1", rule), generation, root


def read_rle(text):
    """The header, and the runs of cells."""
    header, _, body = re.sub("(?m)^#.*\n", "", text).partition("\n")
    size, _, rule = header.partition(", rule = ")
    return size if ":" not in rule else "", rule, "".join(body.split())


def bgolly(path, generation, steps, folder, algorithm="HashLife", form="mc"):
    """The text of the pattern at an absolute generation, `steps` from its own."""
    result = folder / f"golly.{form}"
    result.unlink(missing_ok=True)
    done = support.run(BGOLLY, "-q", "-q", "-a", algorithm, "-s", f"{GOLLY}/Rules/",
                       "-m", generation, "-i", max(steps, 1), "-o", result, path)
    assert result.exists(), f"bgolly cannot run {path.name}: {done.stderr}"
    return result.read_text(encoding="latin-1")


def compare_shapes(path, generations, folder, algorithm="QuickLife"):
    for steps in generations:
        ours = support.output("life-step", "-j", 1, "-n", steps, "--to", "rle", path)
        start = re.search(r"Gen=(\d+)", ours)
        generation = int(start[1]) if start else steps
        got, expected = read_rle(ours), read_rle(bgolly(path, generation, steps, folder, algorithm, "rle"))
        if algorithm != "QuickLife":  # which alone spells the rule as ludix does
            got, expected = got[2], expected[2]
        assert got == expected, f"after {steps}: {str(got)[:200]}, but bgolly has {str(expected)[:200]}"


def algorithm_of(rule):
    rule = rule.partition(":")[0]
    if rule.endswith(("History", "Super")) and not (GOLLY / f"Rules/{rule}.rule").exists():
        return "Super"
    if re.fullmatch(r"[^/]*/[^/]*/\d+[HV]?|MAP(.{6}|.{22}|.{86})/\d+", rule):
        return "Generations"
    return "HashLife" if "/" in rule or re.match(r"MAP|W\d+$", rule) else "RuleLoader"


def compare(path, generations, folder):
    stored = support.output("gzip", "-dcf", path, stdin=b"")
    if re.search(rb"rule = R1,", stored):
        return compare_shapes(path, generations, folder, "Larger than Life")
    if re.search(rb"\n#CXRLE[^x]*x.*rule = \d*/\d*/", stored):
        return compare_shapes(path, generations, folder, "Generations")
    # Golly ignores a position that follows other comments, and ludix obeys it.
    if re.search(rb"rule = ((?i:B0|W\d)|MAP[g-z0-9+/])|\n#CXRLE", stored):
        return compare_shapes(path, generations, folder)
    ours = folder / "ludix.mc"
    for steps in generations:
        support.output("life-step", RULES_OPTION, "-j", 1, "-n", steps, "-o", ours, path)
        got = read_macrocell(ours.read_text())
        if steps == 0:
            start, algorithm = got[1], algorithm_of(got[0])
        expected = read_macrocell(bgolly(path, start + steps, steps, folder, algorithm))
        assert got == expected, f"after {steps}: {got}, but bgolly has {expected}"

    # Only RLE can carry a rule along, and the file that was read has shown how.
    if b"\n@RULE" in stored:
        return
    outputs = [ours]
    if int(support.output("life-step", RULES_OPTION, "-n", 0, "--population", ours)) <= LARGEST_RLE:
        outputs.append(folder / "ludix.rle")
        support.output("life-step", RULES_OPTION, "-n", 0, "-o", outputs[-1], ours)
    for output in outputs:
        reopened = read_macrocell(bgolly(output, expected[1], 0, folder, algorithm))
        assert reopened == expected, f"bgolly opens {output.name} as {reopened}, not {expected}"


def check_pattern(path, folder):
    done = support.run("life-step", RULES_OPTION, "-n", 0, "--population", path)
    if done.returncode == 2 and REFUSED.search(done.stderr):
        return "refused"
    # Golly reads only the first pattern of a file.
    if len(done.stdout.split()) > 1:
        first = re.match(rb"(?ms).*?^[^#\n]*!", path.read_bytes())[0]
        path = folder / path.name
        path.write_bytes(first + b"\n")
    compare(path, GENERATIONS, folder)


def check_universe(rule, folder):
    """A soup that fills the board, or one that Golly's rules of placement must find a place for."""
    rule, width, height = rule
    draw = random.Random(rule)
    if draw.random() < 0.3:
        width, height = draw.randint(2, width), draw.randint(2, height)
    states = STATES.get(rule.partition(":")[0], 2)
    letters = "bo" if states == 2 else "." * states + "ABCDEFGHI"[:states - 1]
    rows = ("".join(draw.choice(letters) for _ in range(width)) for _ in range(height))
    path = folder / "soup.rle"
    path.write_text(f"x = {width}, y = {height}, rule = {rule}\n" + "$\n".join(rows) + "!\n")
    compare(path, (0, 1, 13), folder)


def some_rules():
    """Each of the 51 neighbourhoods alone, and random rules in each notation."""
    for count, letters in enumerate(LETTERS):
        for letter in letters or [""]:
            yield f"B{count}{letter}/S"
            yield f"B/S{count}{letter}"
    draw = random.Random(1)

    def half(counts, lettered):
        return "".join(f"{count}" + (draw.choice(["", "-"]) + "".join(draw.sample(
            LETTERS[count], draw.randrange(len(LETTERS[count]) + 1))) if lettered and count % 8 else "")
            for count in counts if draw.random() < 0.5)

    for _ in range(12):
        yield f"B{half(range(9), True)}/S{half(range(9), True)}"
    for _ in range(4):
        yield f"B{half(range(7), False)}/S{half(range(7), False)}H"
        yield f"B{half(range(5), False)}/S{half(range(5), False)}V"
        yield f"W{2 * draw.randrange(128)}"
        for size in (64, 16, 4):
            yield "MAP" + base64.b64encode(draw.randbytes(size)).decode().rstrip("=")
    for states in (3, 4, 9, 256):
        yield f"{half(range(9), True)}/{half(range(1, 9), True)}/{states}"
        yield f"{half(range(7), False)}/{half(range(1, 7), False)}/{states}H"
        yield f"{half(range(5), False)}/{half(range(1, 5), False)}/{states}V"
    yield from STATES


def cases():
    for rule in some_rules():
        yield check_universe, (rule, 70, 70)
    for path in sorted((GOLLY / "Patterns").rglob("*")):
        if path.name.removesuffix(".gz").endswith((".rle", ".lif", ".mc", ".mcl")):
            yield check_pattern, path
    for index, (width, height) in enumerate(SIZES):
        for number, suffix in enumerate(SUFFIXES):
            for name in RULES[(index + number) % 3 > 0], list(STATES)[(index + number) % len(STATES)]:
                rule = f"{name}:{suffix.format(w=width, h=height)}"
                yield check_universe, (rule, width, width if suffix[0] == "S" else height)


def run_case(case):
    check, subject = case
    try:
        with support.scratch() as folder:
            return check(subject, folder) or "passed"
    except AssertionError as failure:
        print(f"FAILED {subject}: {failure}", flush=True)
        return "failed"


def main():
    if not shutil.which(BGOLLY) or not (GOLLY / "Patterns").is_dir():
        sys.exit("Install the package golly, or set GOLLY_DIR to the folder of its Patterns.")
    with concurrent.futures.ProcessPoolExecutor() as pool:
        chosen = [case for case in cases() if re.search("|".join(sys.argv[1:]), str(case[1]))]
        results = collections.Counter(pool.map(run_case, chosen))
    print(f"{results['passed']} passed, {results['failed']} failed, {results['refused']} refused")
    sys.exit(1 if results["failed"] or not results["passed"] else 0)


if __name__ == "__main__":
    main()
