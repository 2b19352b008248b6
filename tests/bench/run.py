"""Runs the benchmarks whose name holds the word given, or all of them."""

import importlib
import pathlib
import sys

import harness


def main():
    only = sys.argv[1] if len(sys.argv) > 1 else ""
    harness.WORK.mkdir(exist_ok=True)
    for path in sorted(pathlib.Path(__file__).parent.glob("*_bench.py")):
        importlib.import_module(path.stem)
    for function in harness.benchmarks:
        name = f"{function.__module__}.{function.__name__}"
        try:
            if only in name:
                function()
        except harness.Absent as reason:
            print(f"{name}: skipped: {reason}", flush=True)


if __name__ == "__main__":
    main()
