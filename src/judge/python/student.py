"""The student's files, the conditions that they run in, and the channel to the checker."""

from __future__ import annotations

import ast
import builtins
import io
import os
import sys
import warnings
from pathlib import Path
from typing import Any, Callable, NoReturn

import start

FILES_MAX = 64
PASSES_ON = "call_library"  # of turns.py: its frame, and the stand-in's, are left out of errors

REAL_EXIT = os._exit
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
    REAL_EXIT(status)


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
    vars(stdin).update(mode="r")
    vars(sys).update(stdin=stdin, __stdin__=stdin)
    vars(builtins).update(input=lambda prompt="": answer(str(prompt)))


def parse(path: Path, is_entry: bool = False) -> ast.Module:
    tree: ast.Module = start.compiled(str(path), is_entry, ast.PyCF_ONLY_AST)
    return tree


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
        self.files = sorted(Path(root).rglob("*.py"))[:FILES_MAX]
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
