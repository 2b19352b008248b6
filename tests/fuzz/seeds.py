"""usage: seeds.py TARGET FOLDER

Fills a folder with a fuzz target's first inputs: those kept in inputs/, the samples of its game,
and the test vectors.
"""

import gzip
import json
import pathlib
import sys

ROOT = pathlib.Path(__file__).resolve().parents[2]

SAMPLES = {"text": "life", "grid": "life", "pattern": "life", "code": "mm", "tree": "mm",
           "level": "mario", "log": "mario"}
VECTORS = {"text": ("life-inputs", "input"), "grid": ("life-inputs", "input"),
           "pattern": ("life-inputs", "input"), "level": ("mario-runner", "level")}


def seeds(target):
    paths = sorted(ROOT.glob(f"tests/fuzz/inputs/{target}/*"))
    if target in SAMPLES:
        paths += sorted(ROOT.glob(f"samples/{SAMPLES[target]}/*"))
    found = [path.read_bytes() for path in paths if path.is_file()]
    if target in VECTORS:
        name, key = VECTORS[target]
        lines = (ROOT / "tests" / "vectors" / f"{name}.jsonl").read_bytes().splitlines()
        found += [vector[key].encode() for vector in map(json.loads, lines) if key in vector]
    if target == "text":
        found += [gzip.compress(seed, mtime=0) for seed in found[:5]]
    return found


def write_seeds(target, folder):
    for index, seed in enumerate(seeds(target)):
        (folder / f"seed-{index}").write_bytes(seed)


if __name__ == "__main__":
    write_seeds(sys.argv[1], pathlib.Path(sys.argv[2]))
