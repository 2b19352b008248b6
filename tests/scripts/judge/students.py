"""Programs as students write them. Each is a right one with a few of its lines replaced.

They share nothing with the checkers' models. Python is kept for the mistakes that only Python
makes, since awk starts several times sooner.
"""

import json
import pathlib
import sys
import tempfile

import support

LIFE_PYTHON = """import sys
grille = [[int(c in "O1") for c in ligne if c in ".O01"] for ligne in sys.stdin]
rows = len(grille)
cols = len(grille[0])

def voisins(grille, x, y):
    n = 0
    for dy in range(-1, 2):
        for dx in range(-1, 2):
            if dx == 0 and dy == 0: continue
            n += grille[(y + dy) % rows][(x + dx) % cols]
    return n

def prochaine_etape(grille):
    nouvelle = [[0 for x in range(cols)] for y in range(rows)]
    for y in range(rows):
        for x in range(cols):
            n = voisins(grille, x, y)
            if grille[y][x] == 1:
                if n < 2 or n > 3: nouvelle[y][x] = 0
                else: nouvelle[y][x] = 1
            elif n == 3: nouvelle[y][x] = 1
            else: nouvelle[y][x] = 0
    return nouvelle

grille = prochaine_etape(grille)
print(grille)
"""

LIFE_AWK = """{
    gsub(/[ ,]/, "")
    w = length($0); h = NR
    for (x = 0; x < w; x++) old[(NR - 1) * 100 + x] = substr($0, x + 1, 1) ~ /[O1#]/
}
function cell(x, y) { return old[(y + h) % h * 100 + (x + w) % w] }
function count(x, y) {
    return cell(x-1, y-1) + cell(x, y-1) + cell(x+1, y-1) + cell(x-1, y) + cell(x+1, y) + \\
        cell(x-1, y+1) + cell(x, y+1) + cell(x+1, y+1) + 0
}
function step(x, y, n) {
    for (y = 0; y < h; y++) for (x = 0; x < w; x++) {
        n = count(x, y)
        new[y * 100 + x] = old[y * 100 + x] ? n == 2 || n == 3 : n == 3
    }
    for (n in new) old[n] = new[n]
}
END {
    step()
    for (y = 0; y < h; y++) {
        row = ""
        for (x = 0; x < w; x++) row = row (old[y * 100 + x] ? "O" : ".")
        print row
    }
}
"""


def edited(source, *edits):
    for old, new in edits:
        assert old in source, f"no {old!r} to replace"
        source = source.replace(old, new)
    return source


def check(checker, source, *options):
    """The checker's JSON report on a program, with its advice and its exit status."""
    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(folder, "program")
        path.write_text(source)
        python = [sys.executable, "-S", "-E"] if source.startswith("import") else None
        done = support.run(checker, "--json", "--timeout", 100, *options, "--",
                           *(python or ["awk", "-f"]), path)
    assert done.returncode in (0, 1), done.stderr
    return {**json.loads(done.stdout), "advice": " ".join(done.stderr.split()),
            "status": done.returncode}
