"""The same with a classic mistake: mm-check names it."""

import sys


def evaluer(solution: str, essai: str) -> tuple[int, int]:
    noirs = blancs = 0
    for i in range(len(essai)):
        if essai[i] == solution[i]:
            noirs += 1
        elif essai[i] in solution:
            blancs += 1
    return noirs, blancs


print(*evaluer(sys.argv[1], sys.argv[2]))
