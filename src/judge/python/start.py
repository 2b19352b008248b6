"""usage: python start.py PROGRAM ROOT

Starts a program as `python PROGRAM` or an editor would. Its draws and its clock follow LUDIX_SEED,
and its shell commands are left out, since in these games they only clear the screen or open a file.
If LUDIX_PLAYER names a file of this folder, that file lets its window be played from the terminal.

A game is started hundreds of times, so this file and clock.py import little.
"""

from __future__ import annotations

import os
import random
import sys

import clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

FOLDER = os.path.dirname(__file__)


def follow_seed() -> None:
    seed, reseed = int(os.environ["LUDIX_SEED"]), random.seed
    reseed(seed)
    vars(random).update(seed=lambda a=None, version=2: a is None or reseed(a, version))
    vars(random).update(_urandom=random.Random(seed).randbytes)  # for secrets, and so for NumPy
    clock.start(seed)


def prepare(entry: str, root: str) -> ModuleType:
    """Makes way for the program, whose files may bear the names of the driver's."""
    for name in os.listdir(FOLDER):
        sys.modules.pop(name.removesuffix(".py"), None)
    vars(os).update(system=lambda command: 0, startfile=lambda *arguments: None)
    sys.argv = [entry]
    sys.path[0] = folder = os.path.dirname(entry)
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=entry, __builtins__=sys.modules["builtins"])
    # From the top of a project, its folder is a package, and modules are looked for there too.
    main.__package__ = os.path.basename(folder) if folder.startswith(root) else None
    while folder.startswith(root):
        folder = os.path.dirname(folder)
        sys.path.append(folder)
    return main


def compiled(path: str, is_entry: bool = True, flags: int = 0) -> Any:
    """Python is stricter about the encoding of the file that it starts than compile() is."""
    with open(path, "rb") as file:
        source = file.read()
    try:
        if is_entry and not any(b"coding" in line for line in source.splitlines()[:2]):
            source.decode()
        return compile(source, path, "exec", flags, dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        if getattr(error, "lineno", None):
            raise
        line = source.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise SyntaxError("the file is not in UTF-8", (path, line, None, None)) from None


def run(entry: str, root: str) -> None:
    main = prepare(entry, root)
    exec(compiled(entry), vars(main))


if __name__ == "__main__":
    follow_seed()
    if os.environ.get("LUDIX_PLAYER"):
        __import__(os.environ["LUDIX_PLAYER"]).take_over(os.environ["LUDIX_GESTURE"])
    run(*sys.argv[1:])
