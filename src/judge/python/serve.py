"""The driver gives the checkers access to a student's Python program. It judges nothing.

    python3 serve.py ENTRY ROOT MODE,PEGS,COLOURS,FUNCTION

MODE names a file of this folder, whose `serve` then talks in lines on descriptor 3: see python.h.
"""

import sys

import start
import student


def main() -> None:
    start.follow_seed()
    entry, root, task = sys.argv[1:]
    mode, pegs, colours, function = task.split(",", 3)
    program = student.Program(entry, root, function, int(pegs), int(colours))
    __import__(mode).serve(program)


try:
    main()
except Exception as error:
    student.crash(error)
