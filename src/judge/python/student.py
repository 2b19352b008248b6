"""The student's files, the conditions that they run in, and the channel to the checker."""

from __future__ import annotations

import ast
import builtins
import io
import os
import random
import sys
import tokenize
import types
import warnings
from pathlib import Path
from typing import Any, Callable, NoReturn

FILES_MAX = 64
PASSES_ON = "call_library"  # of turns.py: its frame, and the stand-in's, are left out of errors

REQUESTS = open(3, encoding="utf-8", closefd=False)
ANSWERS = open(3, "wb", closefd=False)


def hear() -> list[str]:
    return REQUESTS.readline().split() or leave(0)


def say(*words: object, data: bytes = b"") -> None:
    line = " ".join(" ".join(map(str, words)).splitlines())
    ANSWERS.write(line.encode("utf-8", "replace") + b"\n" + data)
    ANSWERS.flush()


def leave(status: int) -> NoReturn:
    """Unlike sys.exit, this cannot be caught by the program."""
    os._exit(status)


def report(error: BaseException) -> None:
    """Sends the traceback as Python prints it. The checker decides whose fault it is."""
    last = error.__traceback__
    while last and last.tb_next:
        if last.tb_next.tb_next and last.tb_next.tb_next.tb_frame.f_code.co_name == PASSES_ON:
            last.tb_next = last.tb_next.tb_next.tb_next
        else:
            last = last.tb_next
    error.__cause__ = None
    stderr, sys.stderr = sys.stderr, io.StringIO()
    sys.__excepthook__(type(error), error, error.__traceback__)
    text, sys.stderr = sys.stderr.getvalue().encode("utf-8", "replace")[-20000:], stderr
    say("raised", len(text), data=text)


def crash(error: BaseException) -> NoReturn:
    report(error)
    leave(0)


def watch_keyboard(answer: Callable[[str], str]) -> None:
    """Whenever the program reads its terminal, it gets the line that `answer(prompt)` returns."""

    class Keyboard(io.FileIO):
        read = io.RawIOBase.read  # type: ignore[assignment]
        readall = io.RawIOBase.readall

        def readinto(self, buffer: Any) -> int:
            line = answer("").encode() + b"\n"
            buffer[:len(line)] = line
            return len(line)

    stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(0, closefd=False)), "utf-8")
    vars(sys).update(stdin=stdin, __stdin__=stdin)
    vars(builtins).update(input=lambda prompt="": answer(str(prompt)))


def parse(path: Path, is_entry: bool = False) -> ast.Module:
    """Python is stricter about the encoding of the file that it starts than of an imported one."""
    source = path.read_bytes()
    try:
        if is_entry:
            source.decode(tokenize.detect_encoding(io.BytesIO(source).readline)[0])
        return ast.parse(source, str(path))
    except (SyntaxError, ValueError) as error:
        if getattr(error, "lineno", None):
            raise
        line = source.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise SyntaxError("Non-UTF-8 code", (str(path), line, None, None)) from None


def mangle(tree: ast.AST) -> None:
    """Inside a class, Python takes `self.__grid` for `self._Class__grid`. The innermost counts."""
    for around in reversed([node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]):
        for node in ast.walk(around):
            field = "name" if node in around.body else "attr"
            name = getattr(node, field, "")
            if name.startswith("__") and not name.endswith("__"):
                setattr(node, field, "_" + around.name.lstrip("_") + name)


def is_for_entry(statement: ast.AST) -> bool:
    """`if __name__ == "__main__":`, which an import skips."""
    return isinstance(statement, ast.If) and "'__name__'" in ast.dump(statement.test)


def imported_by(tree: ast.AST) -> set[str]:
    return {part for node in ast.walk(tree) if isinstance(node, (ast.ImportFrom, ast.alias))
            for part in str(getattr(node, "module", None) or getattr(node, "name", "")).split(".")}


class Program:
    def __init__(self, entry: str, root: str, wanted: str, pegs: int, colours: int) -> None:
        """`wanted` is the function that the teacher named, if any."""
        self.entry, self.root, self.wanted = entry, root, wanted
        self.pegs, self.colours = pegs, colours
        warnings.simplefilter("ignore")
        self.files = list(dict.fromkeys(
            [Path(entry), *sorted(Path(root).rglob("*.py"))[:FILES_MAX]]))
        self.trees: dict[Path, ast.Module] = {}  # the entry, and all that it imports
        self.read(Path(entry))
        self.nodes = [node for tree in self.trees.values() for node in ast.walk(tree)]
        self.names = {node.id for node in self.nodes if isinstance(node, ast.Name)}
        self.names |= {node.attr for node in self.nodes if isinstance(node, ast.Attribute)}
        self.names |= {node.name for node in self.nodes if isinstance(node, ast.alias)}

    def read(self, path: Path) -> None:
        try:
            tree = parse(path)
        except (SyntaxError, OSError, RecursionError):
            return
        # Many courses give out graphics.py, and students hand it in with their own files.
        if not any(getattr(node, "name", "") == "GraphWin" for node in tree.body):
            mangle(tree)
            if self.trees:
                tree.body = [each for each in tree.body if not is_for_entry(each)]
            self.trees[path] = tree
            for other in self.files_for(imported_by(tree), path):
                if other not in self.trees:
                    self.read(other)

    def files_for(self, imported: set[str], importer: Path) -> list[Path]:
        """A draft in another folder may have the name of a module."""
        folders = importer.parent, Path(self.entry).parent
        named = [(path.parent if path.stem == "__init__" else path.with_suffix(""), path)
                 for path in self.files]
        near = [module for module, _ in named
                if module.parent in folders or module.parent.name in imported]
        return [path for module, path in named if module.name in imported
                and (module in near or all(other.name != module.name for other in near))]

    def owns(self, path: object) -> bool:
        return isinstance(path, str) and path.startswith(self.root)

    def prepare(self) -> types.ModuleType:
        """Makes way for the program, whose files may bear the names of the driver's."""
        for path in Path(__file__).parent.glob("[!_]*.py"):
            sys.modules.pop(path.stem, None)
        sys.argv = [self.entry]
        os.system = lambda command: 0  # it clears the screen
        os.environ.update(OPENBLAS_NUM_THREADS="1", MPLBACKEND="Agg", PYTHON_COLORS="0")
        random.seed(0)
        if self.names & {"numpy", "np"}:
            try:
                __import__("numpy").random.seed(0)
            except ImportError:
                pass
        sys.path[0] = os.path.dirname(self.entry)
        # An editor also looks for modules from the top of its project.
        sys.path += [str(top) for top in Path(self.entry).parents if self.owns(f"{top}/")]
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = self.entry
        return main

    def run(self) -> BaseException | None:
        """After `prepare`, runs it as `python FILE` would. Returns the error that ended it."""
        try:
            code = compile(parse(Path(self.entry), True), self.entry, "exec", dont_inherit=True)
            exec(code, vars(sys.modules["__main__"]))
        except SystemExit:
            pass
        except BaseException as error:
            return error
        return None
