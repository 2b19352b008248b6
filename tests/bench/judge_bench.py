"""How long a student waits for a verdict."""

import pathlib

from harness import Job, benchmark, peer, race, show

GRADING = pathlib.Path(__file__).resolve().parents[2] / "samples" / "grading"
TARGET_SECONDS = 5


@benchmark
def python_programs():
    python = peer("python3", "PYTHON")
    checks = {
        "life-check, a Python program with a mistake": ["life-check", "--", python, GRADING / "step.py"],
        "life-check, a 40x30 Pygame one with a mistake": [
            "life-check", "--size", "40x30", "--", python, GRADING / "pygame_adapter.py",
            GRADING / "life" / "team-2" / "main.py"],
        "mm-check, a Python program with a mistake": [
            "mm-check", "--", python, GRADING / "mastermind" / "team-2" / "score.py"],
    }
    for work, (checker, *words) in checks.items():
        # A failed check exits with 1, which the harness would take for trouble.
        job, = race(Job(["sh", "-c", '"$@"; [ $? -eq 1 ]', "sh", checker, "--seed", 1, *words]))
        show(work, job, job.text().splitlines()[1], f"under {TARGET_SECONDS} s",
             job.seconds < TARGET_SECONDS)
