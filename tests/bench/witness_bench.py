"""Not timed: mmstrat solves positions out of the proofs that nobody has published.

$MMSTRAT_POSITIONS is a program around mmstrat's search, which tries every guess. It is given pegs
and colours. For a line with a limit and secrets in digits, it prints their least total, or 0 if
that is not below the limit.
"""

import collections
import subprocess

from harness import BUILD, benchmark, peer
from mm_bench import naive_reply

PROOFS = {(4, 9): 34666, (4, 10): 55632, (5, 6): 36721, (5, 7): 85645, (6, 5): 73795}
EACH = 20  # claims of one kind, for each doubling of the number of secrets
PATIENCE = 5  # seconds for one claim


def claims_of(pegs, colors):
    """Those of claims.c. The last of each sort are spread over most of the proof."""
    proof = subprocess.run([BUILD / "mm-tree-claims", "--strategy", "optimal", "--summary",
                            "--pegs", str(pegs), "--colors", str(colors)],
                           capture_output=True, text=True, check=True)
    assert f"total {PROOFS[pegs, colors]}\n" in proof.stdout
    sorts = collections.defaultdict(list)
    for kind, total, *codes in map(str.split, proof.stderr.splitlines()):
        secrets = len(codes) - (kind == "guess")
        sorts[kind, secrets.bit_length()].append((kind, int(total), codes))
    return [claim for claims in sorts.values() for claim in claims[-EACH:]]


def is_confirmed(command, kind, total, codes):
    def least_totals(limit, *positions):
        lines = "".join(f"{limit} {' '.join(secrets)}\n" for secrets in positions)
        return [int(word) for word in subprocess.run(
            command, input=lines, capture_output=True, text=True, check=True,
            timeout=PATIENCE).stdout.split()]

    if kind == "exact":
        return least_totals(total + 1, codes) == [total]
    if kind == "bound":
        return least_totals(total, codes) == [0]
    guess, *secrets = codes
    parts = collections.defaultdict(list)
    for secret in secrets:
        if secret != guess:
            parts[naive_reply(secret, guess)].append(secret)
    return len(secrets) + sum(least_totals(10**6, *parts.values())) >= total


@benchmark
def positions():
    for pegs, colors in PROOFS:
        command = [peer("mmstrat-positions", "MMSTRAT_POSITIONS"), str(pegs), str(colors)]
        counts, largest = collections.Counter(), 0
        for kind, total, codes in claims_of(pegs, colors):
            try:
                assert is_confirmed(command, kind, total, codes), (kind, total, codes)
                counts[kind] += 1
                largest = max(largest, len(codes) - (kind == "guess"))
            except subprocess.TimeoutExpired:
                counts["too slow"] += 1
        print(f"{pegs}x{colors}: mmstrat agrees on {counts['exact']} totals, {counts['bound']} "
              f"bounds and {counts['guess']} guesses, of up to {largest} secrets; "
              f"{counts['too slow']} took it too long", flush=True)
