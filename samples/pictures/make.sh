#!/bin/sh
# Draws the pictures at the top of the README, beside this script.
set -eu
cd "$(dirname "$0")"

# A random board settles down: young cells are green and old ones blue.
life-gen --seed 1 | life-run -n 60 | life-render --age --cell 6 -o soup.gif

# Gosper's gun repeats every 30 generations, so this loops without a seam.
life-step -n 120 ../life/gosper-gun.rle | life-run -n 29 |
    life-render --cell 6 --window 40x30@-2,-2 -o gun.gif

# The circuit repeats every 18 generations.
life-step -n 36 ../life/wireworld.rle | life-run -n 17 |
    life-render --cell 12 --window 29x11@-1,-1 -o wireworld.gif

mario-gen -d 2 --width 29 --height 5 --seed 7 | mario-render --cell 16 -o mario.gif
