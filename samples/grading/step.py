"""Reads a grid and prints the next one, but for a classic mistake: life-check names it."""

import sys

grid: list[list[str]] = [list(row) for row in sys.stdin.read().split()]
height, width = len(grid), len(grid[0])
new = grid.copy()
for y in range(height):
    for x in range(width):
        count = sum(grid[(y + dy) % height][(x + dx) % width] == "O"
                    for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy)
        new[y][x] = "O" if count == 3 or (count == 2 and grid[y][x] == "O") else "."
for row in new:
    print("".join(row))
