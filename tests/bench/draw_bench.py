"""The picture commands."""

from harness import WORK, Job, benchmark, peer, race, show


@benchmark
def life_animation():
    peer("life-render")
    line = 'life-gen --seed 1 | life-run -n 100 | life-render --age -o "$0"'
    [job] = race(Job(["sh", "-c", line, WORK / "life.gif"]))
    size = (WORK / "life.gif").stat().st_size
    show("101 boards as an 800x600 GIF, whole pipeline", job, f"{size / 1000:.0f} kB file",
         "1 s, 50 MB", job.seconds < 1 and job.megabytes < 50)
