"""The cases of kind `cost` in tests/vectors/faults.jsonl. Each has its own time limit."""

import json
import pathlib

from harness import WORK, Job, benchmark, race, show

ROOT = pathlib.Path(__file__).resolve().parents[2]


@benchmark
def costs():
    for line in (ROOT / "tests/vectors/faults.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        if case["kind"] != "cost":
            continue
        job = Job(["env", "-C", WORK, f"SAMPLES={ROOT / 'samples'}", "bash", "-o", "pipefail", "-c",
                   case["run"]])
        try:
            race(job)
        except AssertionError as failure:
            print(f"{case['name']}  [within its time limit: MISSED] {failure}", flush=True)
            continue
        assert job.text() == case.get("stdout", job.text()), case["name"]
        show(case["name"], job, "right", "within its time limit")
