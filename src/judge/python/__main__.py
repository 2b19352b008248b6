"""The driver gives the checkers access to a student's Python program. It judges nothing.

    python3 DRIVER MODE,PEGS,COLOURS,FUNCTION ENTRY ROOT

MODE names a file of this folder, whose `serve` then talks in lines on descriptor 3: see python.h.
"""

import sys

import student


def main() -> None:
    task, entry, root = sys.argv[1:]
    mode, pegs, colours, function = task.split(",", 3)
    program = student.Program(entry, root, function, int(pegs), int(colours))
    __import__(mode).serve(program)


try:
    main()
except Exception as error:
    student.crash(error)
