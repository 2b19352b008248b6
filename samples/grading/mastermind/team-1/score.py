"""A right answer: `python3 score.py SECRET GUESS` prints the blacks and the whites."""

import sys


def evaluer(solution: str, essai: str) -> tuple[int, int]:
    noirs = sum(a == b for a, b in zip(solution, essai))
    communs = sum(min(solution.count(c), essai.count(c)) for c in set(essai))
    return noirs, communs - noirs


print(*evaluer(sys.argv[1], sys.argv[2]))
