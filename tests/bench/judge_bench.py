"""How long a student waits for a verdict."""

import pathlib
import shutil
import subprocess

from harness import WORK, Absent, Job, benchmark, peer, race, show

GRADING = pathlib.Path(__file__).resolve().parents[2] / "samples" / "grading"
TARGET_SECONDS = 5
CLASS_SIZE, CLASS_SECONDS = 30, 60


@benchmark
def python_programs():
    python = peer("python3", "PYTHON")
    checks = {
        "life-check, a Python program with a mistake": ["life-check", "--", python, GRADING / "step.py"],
        "life-check, a 40x30 Pygame one with a mistake": [
            "life-check", "--submission", GRADING / "life" / "team-2"],
        "mm-check, a Python program with a mistake": [
            "mm-check", "--", python, GRADING / "mastermind" / "team-2" / "score.py"],
    }
    for work, (checker, *words) in checks.items():
        # A failed check exits with 1, which the harness would take for trouble.
        job, = race(Job(["sh", "-c", '"$@"; [ $? -eq 1 ]', "sh", checker, "--seed", 1, *words]))
        show(work, job, job.text().splitlines()[1], f"under {TARGET_SECONDS} s",
             job.seconds < TARGET_SECONDS)


@benchmark
def class_of_thirty():
    python = peer("python3", "PYTHON")
    if subprocess.run([python, "-c", "import pygame"], capture_output=True).returncode:
        raise Absent("Pygame is absent; set PYTHON to a Python that has it")
    for game in "life", "mastermind", "mario":
        programs = sorted((GRADING.parents[1] / "tests" / "submissions" / game).glob("*.py"))
        folder = WORK / "class"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for number in range(CLASS_SIZE):
            shutil.copy(programs[number % len(programs)], folder / f"team-{number}.py")
        job, free = race(Job(["ludix-grade", game, folder]),
                         Job(["ludix-grade", "--unconfined", game, folder]))
        verdicts = [row.split("\t")[1] for row in job.text().splitlines()[1:]]
        assert len(verdicts) == CLASS_SIZE and "timeout" not in verdicts, verdicts
        show(f"ludix-grade, {CLASS_SIZE} {game} submissions", job,
             f"{verdicts.count('pass')} pass, {job.seconds / free.seconds:.2f}x --unconfined",
             f"under {CLASS_SECONDS} s", job.seconds < CLASS_SECONDS)
