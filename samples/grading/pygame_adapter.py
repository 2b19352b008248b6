"""Runs prochaine_etape from a Pygame main.py on one grid, without opening a window.

    life-check --size 40x30 -- python3 pygame_adapter.py main.py

The file runs as it is, up to its game loop, with a stand-in for Pygame, which therefore need not
be installed. The grid comes on standard input, in . and O, and the next one goes to standard
output. A second argument names another function than prochaine_etape.
"""

from __future__ import annotations

import os
import re
import sys
import types

SUBMODULES = ("display", "draw", "event", "font", "key", "locals", "math", "mouse", "time")
CONSTANTS = (r"\b(?:K_\w+|KEY(?:DOWN|UP)|MOUSE\w+|QUIT|USEREVENT|RESIZABLE|FULLSCREEN|DOUBLEBUF"
             r"|SCALED|SRCALPHA|Color|Rect)\b")


class GameLoopReached(BaseException):
    """Not an Exception, so that `except Exception` in the student's file lets it through."""


class Anything(int):
    """What Pygame returns: the number 1, which can also be called and has every attribute."""

    def __new__(cls, *_: object, **__: object) -> Anything:
        return super().__new__(cls, 1)

    def __call__(self, *_: object, **__: object) -> Anything:
        return Anything()

    def __getattr__(self, name: str) -> Anything:
        if name.startswith("__"):
            raise AttributeError(name)
        return Anything()


def open_window(size: tuple[int, int] = (800, 600), *_: object, **__: object) -> Anything:
    """The window knows its size, since a program may work out its columns and rows from it."""
    window = Anything()
    vars(window).update(get_size=lambda: size, get_width=lambda: size[0],
                        get_height=lambda: size[1])
    return window


def leave(*_: object, **__: object) -> None:
    raise GameLoopReached


def install_pygame(source: str) -> None:
    modules = {name: types.ModuleType(f"pygame.{name}") for name in SUBMODULES}
    pygame = types.ModuleType("pygame")
    for module in (pygame, *modules.values()):
        vars(module).update(__getattr__=Anything().__getattr__,
                            __all__=re.findall(CONSTANTS, source))
        sys.modules[module.__name__] = module
    vars(pygame).update(modules, __all__=[*pygame.__all__, "display", "draw", "event", "init"])
    vars(modules["display"]).update(set_mode=open_window)
    vars(modules["event"]).update(get=leave, poll=leave, wait=leave, pump=leave)


def load(path: str) -> dict[str, object]:
    """Runs the file until it first asks for events, and returns its global variables."""
    with open(path, "rb") as file:
        source = file.read()
    install_pygame(source.decode("utf-8", "replace"))
    main = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(path)
    code = compile(source, path, "exec")
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(main.__file__))
    sys.dont_write_bytecode = True
    os.chdir(sys.path[0])
    try:
        exec(code, vars(main))
    except (GameLoopReached, SystemExit):
        pass
    return vars(main)


def step(path: str, name: str, grid: list[list[int]]) -> list[list[int]]:
    variables = load(path)
    function = variables.get(name)
    if not isinstance(function, types.FunctionType):
        sys.exit(f"{path} defines no function {name} before its game loop")
    # Functions that count neighbours often read the global grid rather than an argument.
    variables["grille"] = function.__globals__["grille"] = grid
    result = function(grid) if function.__code__.co_argcount else function()
    if result is None:
        sys.exit(f"{name} returns nothing; it must return the new grid")
    return result


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(f"usage: {sys.argv[0]} MAIN.PY [FUNCTION] <GRID")
    name = sys.argv[2] if len(sys.argv) == 3 else "prochaine_etape"
    grid = [[int(cell == "O") for cell in row] for row in sys.stdin.read().split()]
    # What the student prints is no part of the answer.
    answer, sys.stdout = sys.stdout, sys.stderr
    for row in step(sys.argv[1], name, grid):
        print("".join("O" if cell else "." for cell in row), file=answer)


if __name__ == "__main__":
    main()
