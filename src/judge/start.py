"""usage: python -c THIS PROGRAM

Runs a console program as `python PROGRAM` would, but with draws that follow LUDIX_SEED, and without
its pauses and its shell commands, which in these games only clear the screen or open a file.
If LUDIX_DRIVER names a file of the driver, that file lets its window be played from the terminal.
"""

import os
import sys
import time

del sys.path[0]  # or a student's random.py would be taken for Python's
import random  # noqa: E402


def start(seed: int, path: str) -> None:
    reseed = random.seed
    reseed(seed)
    vars(random).update(seed=lambda a=None, version=2: a is None or reseed(a, version))
    vars(random).update(_urandom=random.Random(seed).randbytes)  # for secrets, and so for NumPy
    vars(time).update(sleep=lambda seconds: None)
    vars(os).update(system=lambda command: 0, startfile=lambda *arguments: None)

    if "LUDIX_DRIVER" in os.environ:
        folder, name = os.path.split(os.environ["LUDIX_DRIVER"])
        sys.path.insert(0, folder)
        __import__(name).take_over(os.environ["LUDIX_GESTURE"])
        del sys.path[0]
        for name in os.listdir(folder):  # the program's files may bear the same names
            sys.modules.pop(name.removesuffix(".py"), None)

    main = type(sys)("__main__")
    main.__file__ = path
    sys.modules["__main__"] = main
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(path))

    # Python's own way to run a file reads it more strictly than compile() does.
    with open(path, "rb") as file:
        source = file.read()
    if not any(b"coding" in line for line in source.splitlines()[:2]):
        try:
            source.decode()
        except UnicodeDecodeError as error:
            line = source.count(b"\n", 0, error.start) + 1
            raise SyntaxError("the file is not in UTF-8", (path, line, 0, "")) from None
    exec(compile(source, path, "exec"), vars(main))


start(int(os.environ["LUDIX_SEED"]), sys.argv[1])
