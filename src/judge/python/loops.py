"""Makes a function out of one round of a main loop, for a step that has no function of its own.

The variables of the function around the loop become globals, so that they can be set and read.
"""

from __future__ import annotations

import ast
import copy
import types
from pathlib import Path
from typing import Any, Iterator

from functions import Function, Search
from loader import STATEMENT_SECONDS
from stubs import attempt, stop
from usage import assigned_in, names_in

# A `for` that does one of these is taken for a main loop, as any `while` is.
SHOWS = {"input", "print", "sleep", "tick", "flip", "pause", "delay", "wait", "update", "imshow"}


class AsGlobals(ast.NodeTransformer):
    """Takes out what a function may not do with a global variable."""

    def visit_Global(self, node: ast.AST) -> ast.AST:
        return ast.copy_location(ast.Pass(), node)

    visit_Nonlocal = visit_Global

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.copy_location(ast.Assign([node.target], node.value or node.target), node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        return node


def as_function(statements: list[Any], module: types.ModuleType, class_name: str) -> Any:
    """The class is for private names, and the loop of one round for `break` and `continue`."""
    tree: Any = ast.parse(f"class {class_name}:\n def run():\n  global _\n  for _ in [0]: pass")
    declaration, loop = tree.body[0].body[0].body
    declaration.names += assigned_in(*statements)
    declaration.names += [getattr(each, "name", "_") for each in statements]
    declaration.names += [node.asname or node.name.partition(".")[0] for each in statements
                          for node in ast.walk(each) if isinstance(node, ast.alias)]
    loop.body = [AsGlobals().visit(copy.deepcopy(each)) for each in statements]
    try:
        code = compile(ast.fix_missing_locations(tree), str(module.__file__), "exec")
    except SyntaxError:  # such as an `await`, which is only allowed where it stood
        return stop
    for _ in "class", "def":
        code = next(inner for inner in code.co_consts if isinstance(inner, types.CodeType))
    return types.FunctionType(code, vars(module))


def loops_in(block: list[Any], around: tuple[Any, ...] = (), before: tuple[Any, ...] = ()
             ) -> Iterator[tuple[Any, tuple[Any, ...], tuple[Any, ...]]]:
    """Each main loop, with the definitions around it and the statements that lead to it."""
    for index, statement in enumerate(block):
        earlier = before + tuple(block[:index]) if around or before else ()
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            yield from loops_in(statement.body, (*around, statement))
            continue
        for part in "body", "orelse":
            yield from loops_in(getattr(statement, part, []), around, (*earlier, ast.Pass()))
        if isinstance(statement, ast.While) or (
                isinstance(statement, ast.For) and SHOWS & names_in(ast.walk(statement))):
            yield statement, around, earlier


class Loop:
    def __init__(self, search: Search, path: Path, node: Any, around: tuple[Any, ...],
                 before: tuple[Any, ...]) -> None:
        self.search, self.path, self.node, self.around, self.before = (
            search, path, node, around, before)
        self.has_run = any(file == path and node.lineno <= line <= node.end_lineno
                           for file, line in search.loader.stopped_at)

    def function(self) -> Function:
        """If loading did not get as far as the loop, what leads to it is run now."""
        search, module = self.search, self.search.loader.modules[self.path]
        classes = [node.name for node in self.around if isinstance(node, ast.ClassDef)] or ["_"]
        owner = next((owner for made, owner in search.objects.items()
                      if classes[-1] in [base.__name__ for base in made.__mro__]), None)
        for node in self.around:
            for name in (each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)
                         ) if isinstance(node, ast.FunctionDef) else ():
                known = search.values.get(name, search.guess_number(name))
                vars(module)[name] = owner if name == "self" else known
            vars(module).update(search.loader.frames.get(node.name, {}))
        for statement in () if self.has_run else self.before:
            attempt(as_function([statement], module, classes[-1]), STATEMENT_SECONDS / 4)
        for name in assigned_in(getattr(self.node, "target", ast.Pass())):
            vars(module).setdefault(name, 0)
        for value in list(vars(module).values()):
            search.collect(value)
        function = search.function(
            f"{str(self.path)[len(search.program.root):]}:{self.node.lineno}",
            as_function(self.node.body, module, classes[-1]), owner, list(ast.walk(self.node)))
        function.is_loop = True
        return function


def main_loops(search: Search) -> list[Loop]:
    return [Loop(search, path, node, around, before)
            for path, tree in search.program.trees.items() if not search.program.wanted
            for node, around, before in loops_in(tree.body)
            if all(each.name in search.usage.used_names for each in around)]
